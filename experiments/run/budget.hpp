#pragma once

#include <filesystem>
#include <optional>

#include "experiments/run/summary.hpp"
#include "experiments/setup/experiment.hpp"

namespace gparcade {

/// How far a run has come, in the units of its stops. A stored run may not tell all of them.
struct Spent {
  static Spent of(const History& history, std::optional<double> seconds);

  int generations = 0;
  std::optional<double> seconds;
  std::optional<double> individuals;
  std::optional<double> ticks;
  std::optional<double> score;    ///< The champion's, on the validation episodes.
  std::optional<double> stalled;  ///< Generations since the champion's.
};

/// The stop that ends a run here, if any does.
Ending reached(const Stop& stop, const Spent& spent);
/// How far a run is towards its nearest stop, from 0 to 1. A target or a stall gives no measure.
double share_spent(const Stop& stop, const Spent& spent);

/// The whole `stop` section that `changes` asks for, if any. Throws InputError if it changes anything else.
std::optional<Value> replacement_stops(const Value& changes);

/// Throws InputError if the experiment's stops would have ended the run in `folder` before where it stands,
/// which it came to under the stops `before`. A stored run is never cut short, nor filed under a smaller
/// budget.
void reject_if_overspent(const Experiment& experiment, const Stop& before, const Spent& spent,
                         const std::filesystem::path& folder);

}  // namespace gparcade
