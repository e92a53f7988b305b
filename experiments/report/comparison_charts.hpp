#pragma once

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

Chart box_plots(ChartedVariants variants);
/// The median of the champions' validation scores, in the band of their quartiles.
Chart median_curves(const std::filesystem::path& folder, ChartedVariants variants);
/// Each primitive's share of the nodes of a simplified champion, on average.
Chart primitive_use(const std::filesystem::path& folder, ChartedVariants variants, const Catalog& catalog);

}  // namespace gparcade
