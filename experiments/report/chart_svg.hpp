#pragma once

#include <string>

#include "experiments/report/chart.hpp"

namespace gparcade {

/// In pixels. Text has one size at any width, so a narrow chart is drawn anew and not shrunk.
constexpr double full_chart_width = 560, narrow_chart_width = 330;

std::string as_svg(const Chart& chart, double width = full_chart_width);

}  // namespace gparcade
