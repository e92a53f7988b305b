#include "experiments/report/chart.hpp"

namespace gparcade {

Mark band_between(std::vector<ChartPoint> low, std::span<const ChartPoint> high, std::string colour) {
  low.insert(low.end(), high.rbegin(), high.rend());
  return {Mark::Form::area, std::move(low), {std::move(colour)}};
}

Chart bar_chart(std::string title, const std::string& category, Axis measure,
                const std::vector<std::pair<std::string, double>>& bars) {
  Chart chart{std::move(title), std::move(measure)};
  chart.add_data(category, chart.x.label);
  for (const auto& [name, value] : bars) {
    const auto row = static_cast<double>(chart.y.names.size());
    chart.y.names.push_back(name);
    chart.marks.push_back({.form = Mark::Form::block,
                           .points = {{0, row - 0.35}, {value, row + 0.35}},
                           .pen = Pen{series_colour(2)},
                           .tip = readable(value)});
    chart.add_data(name, value);
  }
  return chart;
}

}  // namespace gparcade
