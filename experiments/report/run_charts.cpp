#include "experiments/report/run_charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

namespace gparcade {
namespace {

using Form = Mark::Form;
using Snapshots = std::span<const Snapshot>;

constexpr auto grey = "#7f8c9a";

/// `measure` gives a number, or an optional one.
template <class Measure>
std::vector<ChartPoint> curve(Snapshots snapshots, Measure measure) {
  std::vector<ChartPoint> points;
  for (const Snapshot& snapshot : snapshots)
    if (const std::optional<double> value = std::invoke(measure, snapshot))
      points.push_back({snapshot.generation, *value});
  return points;
}

std::vector<ChartPoint> mean_curve(Snapshots snapshots, Spread Snapshot::*spread) {
  return curve(snapshots, [&](const Snapshot& snapshot) { return (snapshot.*spread).mean(); });
}

Chart over_generations(std::string title, std::string measure) {
  Chart chart{std::move(title), {.label = "generation", .whole = true, .tight = true}, {std::move(measure)}};
  chart.add_data("series", chart.x.label, chart.y.label);
  return chart;
}

void add_data(Chart& chart, std::string_view series, std::span<const ChartPoint> points) {
  for (const auto& [x, y] : points) chart.add_data(series, x, y);
}

Mark& add_series(Chart& chart, const std::string& name, std::vector<ChartPoint> points, Pen pen) {
  add_data(chart, name, points);
  return chart.marks.emplace_back(Mark{Form::line, std::move(points), std::move(pen), name});
}

void add_range_of_islands(Chart& chart, Snapshots snapshots, Spread Snapshot::*spread, std::string colour) {
  if ((snapshots[0].*spread).count == 1) return;
  const auto low = curve(snapshots, [&](const Snapshot& at) { return (at.*spread).low; });
  const auto high = curve(snapshots, [&](const Snapshot& at) { return (at.*spread).high; });
  add_data(chart, "lowest island", low);
  add_data(chart, "highest island", high);
  chart.marks.emplace_back(band_between(low, high, std::move(colour))).name = "range of islands";
}

}  // namespace

Chart island_chart(const RunLog& log) {
  const Snapshots snapshots = log.snapshots;
  Chart chart = over_generations("Best of each island", "training fitness");
  const std::size_t islands = snapshots[0].best_fitness.count;
  if (islands > most_islands_drawn) add_range_of_islands(chart, snapshots, &Snapshot::best_fitness, grey);
  for (std::size_t island = 0; island < snapshots[0].island_fitness.size(); ++island) {
    const auto best = [&](const Snapshot& at) {
      return island < at.island_fitness.size() ? std::optional(at.island_fitness[island]) : std::nullopt;
    };
    Mark& line =
        add_series(chart, fmt::format("island {}", island), curve(snapshots, best), series_pen(island));
    line.tip = line.name;
    if (islands > series_colours) line.name.clear();
  }
  add_series(chart, "mean program", mean_curve(snapshots, &Snapshot::mean_fitness), {grey, "12 5"});
  if (log.restarts.empty()) return chart;
  std::vector<ChartPoint> restarts;
  for (const auto& [generation, fitness] : thinned(log.restarts, most_restarts_drawn))
    restarts.push_back({generation, fitness});
  add_series(chart, "restart", std::move(restarts), {.colour = ink, .marker = cross_marker}).form =
      Form::dots;
  return chart;
}

Chart validation_chart(Snapshots snapshots, std::optional<int> champion_generation) {
  Chart chart = over_generations("Training against validation", "score");
  add_series(chart, "leader, training", curve(snapshots, &Snapshot::leader_score), series_pen(0));
  add_series(chart, "leader, validation", curve(snapshots, &Snapshot::leader_validation), series_pen(1));
  add_series(chart, "champion, validation", curve(snapshots, &Snapshot::champion_score), {ink});
  if (champion_generation)
    chart.marks.push_back({Form::rule, {{1.0 * *champion_generation, 0}}, {grey, "2 4"}, "champion found"});
  return chart;
}

Chart size_chart(Snapshots snapshots) {
  Chart chart = over_generations("Size", "nodes");
  add_series(chart, "mean program", mean_curve(snapshots, &Snapshot::mean_nodes), series_pen(0));
  add_series(chart, "leader", curve(snapshots, &Snapshot::leader_nodes), series_pen(1));
  add_range_of_islands(chart, snapshots, &Snapshot::mean_nodes, series_colour(0));
  return chart;
}

Chart diversity_chart(Snapshots snapshots) {
  Chart chart = over_generations("Diversity", "share of distinct programs");
  add_series(chart, snapshots[0].diversity.count > 1 ? "mean of islands" : "population",
             mean_curve(snapshots, &Snapshot::diversity), {series_colour(2)});
  add_range_of_islands(chart, snapshots, &Snapshot::diversity, series_colour(2));
  return chart;
}

Chart score_histogram(std::span<const double> scores) {
  constexpr double most_bins = 40;
  const auto [low, high] = std::ranges::minmax(scores);
  // Bins of whole scores must all hold equally many of them, or the bars would ripple.
  const bool whole = std::ranges::all_of(scores, [](double score) { return score == std::floor(score); });
  const double width =
      whole || low == high ? std::ceil((high - low + 1) / most_bins) : (high - low) / most_bins;
  const double start = whole || low == high ? low - 0.5 : low;
  std::vector<double> counts(static_cast<std::size_t>(most_bins));
  for (const double score : scores)
    ++counts[static_cast<std::size_t>(std::min((score - start) / width, most_bins - 1))];

  Chart chart{"Test scores", {.label = "score", .whole = whole}, {.label = "episodes", .whole = true}};
  chart.add_data("from", "to", "episodes");
  for (double left = start; const double count : counts) {
    if (left <= high) chart.add_data(left, left + width, count);
    if (count > 0)
      chart.marks.push_back({.form = Form::block,
                             .points = {{left + 0.05 * width, 0}, {left + 0.95 * width, count}},
                             .pen = Pen{series_colour(0)},
                             .tip = fmt::format("episodes: {}", count)});
    left += width;
  }
  // Room at the sides, so that one bar never fills the chart.
  const double room = (low == high ? 4 : 1) * width;
  chart.marks.push_back({Form::area, {{start - room, 0}, {high + room, 0}}, Pen{"none"}});
  chart.x.tight = true;
  return chart;
}

}  // namespace gparcade
