#pragma once

#include <filesystem>

#include "experiments/results/comparison.hpp"
#include "gp/support/value.hpp"

// A comparison must not count a run that had another budget than its variant's.

namespace gparcade {

/// Whether a finished run ended under other stops than those of the resolved section `stop`.
bool ended_by_other_stops(const std::filesystem::path& run_folder, const Value& stop);

/// Throws InputError for such a run.
[[noreturn]] void reject_other_stops(const std::filesystem::path& run_folder);

/// Does so if the comparison has one.
void reject_runs_with_other_stops(const std::filesystem::path& folder, const Comparison& comparison);

}  // namespace gparcade
