#pragma once

#include "experiments/compare/design.hpp"

namespace gparcade {

/// Writes config.yaml, resolved: what the variants share, then what each changes. The files that it names are
/// copied, so the folder needs nothing outside it.
void store_design(const std::filesystem::path& folder, const Design& design);

/// Whether the folder has such a config.
bool holds_design(const std::filesystem::path& folder);

/// Writes runs.csv, timing.csv and comparison.json, where they are out of date. Gives whether they were.
bool store_results(const std::filesystem::path& folder, const Comparison& comparison);

}  // namespace gparcade
