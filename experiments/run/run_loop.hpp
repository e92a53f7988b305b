#pragma once

#include "experiments/io/output_folder.hpp"
#include "experiments/run/run.hpp"

// A run up to its summary. Whoever calls these holds the folder, and may add a report to it.

namespace gparcade {

/// Without a folder, nothing is written.
RunSummary start_run(const Experiment& experiment, const OutputFolder* folder, const RunOptions& options);

/// Takes the run in the folder on to the stops of the experiment, which is otherwise that of the stored
/// config.
RunSummary continue_run(const Experiment& experiment, const OutputFolder& folder, const RunOptions& options);

/// Throws InputError if the folder's checkpoint could not be continued.
void check_checkpoint(const Experiment& experiment, const OutputFolder& folder);

}  // namespace gparcade
