#pragma once

#include <array>
#include <span>

#include "experiments/report/chart.hpp"
#include "experiments/results/comparison.hpp"
#include "experiments/setup/catalog.hpp"

namespace gparcade {

/// Of each variant. It bounds the files that are read and the dots that are drawn.
constexpr std::size_t most_runs_drawn = 100;
/// As many curves as one chart can show clearly.
constexpr std::size_t variants_in_a_chart = 6;

/// Variants that each have a finished run.
using ChartedVariants = std::span<const VariantResult>;

inline std::span<const RunResult> drawn_runs(const VariantResult& variant) {
  return std::span(variant.runs).first(std::min(variant.runs.size(), most_runs_drawn));
}

// These two have no marks where the runs' own folders are gone.

/// The median of the champions' validation scores in the band of their quartiles, against programs and
/// against ticks. Variants may differ in population, so generations would not be a fair measure.
std::array<Chart, 2> median_curves(const std::filesystem::path& folder, ChartedVariants variants);
/// Each primitive's share of the nodes of a simplified champion, on average.
Chart primitive_use(const std::filesystem::path& folder, ChartedVariants variants, const Catalog& catalog);

}  // namespace gparcade
