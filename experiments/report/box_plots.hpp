#pragma once

#include "experiments/report/comparison_charts.hpp"

namespace gparcade {

/// A box for each variant, with a dot for each run. Dots that would hide each other stand in a column.
Chart box_plots(ChartedVariants variants, const std::string& measure = "score");

}  // namespace gparcade
