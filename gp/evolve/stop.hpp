#pragma once

#include <optional>

#include "gp/support/settings.hpp"

namespace gparcade {

/// When a run ends: at the first of these that it reaches.
struct Stop {
  /// None at all.
  Stop() = default;
  Stop(Settings stop, std::optional<double> perfect_score);

  std::optional<double> seconds;
  std::optional<double> target;
  std::optional<double> ticks;
  std::optional<double> individuals;
  std::optional<int> stalled;
  std::optional<int> generations;
};

}  // namespace gparcade
