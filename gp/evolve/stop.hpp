#pragma once

#include <optional>

#include "gp/support/settings.hpp"

namespace gparcade {

/// When a run ends: at the first of these that it reaches.
struct Stop {
  Stop(Settings stop, std::optional<double> perfect_score);

  std::optional<double> seconds;
  std::optional<double> target;
  std::optional<int> generations;
};

}  // namespace gparcade
