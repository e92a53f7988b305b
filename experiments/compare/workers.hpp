#pragma once

#include "experiments/compare/compare.hpp"
#include "experiments/io/output_folder.hpp"

namespace gparcade {

/// How many runs this process makes at a time. They must fit in memory, and against the clock each needs
/// a core of its own.
int runs_at_once(const Design& design, const Carrier& processes);

/// Claims and makes unfinished runs until none is left or an interrupt comes. `so_far` has the finished ones.
/// Where there are several processes, it gives those that this one made.
RunSummaries make_runs(const Design& design, const Comparison& so_far, const OutputFolder& folder,
                       const CompareOptions& options);

}  // namespace gparcade
