#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "experiments/results/comparison.hpp"

namespace gparcade {

/// A row for each finished run.
std::string runs_csv(const Comparison& comparison);

/// By their folders.
using ListedRuns = std::map<std::string, RunResult>;
/// None where there is no such file.
ListedRuns read_runs_csv(const std::filesystem::path& path);

}  // namespace gparcade
