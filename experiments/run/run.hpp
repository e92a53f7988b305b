#pragma once

#include <filesystem>
#include <functional>

#include "experiments/run/summary.hpp"
#include "experiments/setup/experiment.hpp"
#include "gp/evolve/generation_record.hpp"

// The functions are defined in experiments/api/, above both runs and reports.

namespace gparcade {

/// A run as it stands after a generation.
struct Progress {
  const Experiment& experiment;
  const Evolution& evolution;
  double seconds = 0;
  double ticks_per_second = 0;  ///< Of those that were really stepped, since the run began or resumed.
};

struct RunOptions {
  /// A new or empty folder for the run's files. Without one, nothing is written.
  std::filesystem::path folder;
  /// Called after each generation, in the leading process. Returning false ends the run.
  std::function<bool(const Progress&)> on_generation;
  Carrier* carrier = &Carrier::alone();
  /// As `on_generation`, but with plain values, among them every program. All processes must set it, or none.
  GenerationCallback on_record;
};

/// Evolves until a stop is reached, then plays the champion's test episodes. After an interrupt it saves,
/// and throws Interrupted.
RunSummary run(const Experiment& experiment, const RunOptions& options = {});

/// Continues the run in `options.folder`, to the same bytes as if it had never stopped. If `changes` has keys
/// under `stop`, they replace all the stored stops; otherwise a finished run is left as it is, and this gives
/// nothing.
std::optional<RunSummary> resume(const RunOptions& options, const Value& changes = {},
                                 const Catalog& catalog = Catalog::built_in());

}  // namespace gparcade
