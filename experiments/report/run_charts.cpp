#include "experiments/report/run_charts.hpp"

#include <fmt/core.h>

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

Mark range_of_islands(Snapshots snapshots, Spread Snapshot::*spread, const std::string& colour) {
  Mark band = band_between(curve(snapshots, [&](const Snapshot& at) { return (at.*spread).low; }),
                           curve(snapshots, [&](const Snapshot& at) { return (at.*spread).high; }), colour);
  if ((snapshots[0].*spread).count > 1) band.name = "range of islands";
  return band;
}

Chart over_generations(std::string title, std::string measure, std::vector<Mark> marks = {}) {
  return {std::move(title),
          {.label = "generation", .whole = true, .tight = true},
          {.label = std::move(measure), .from_zero = true},
          std::move(marks)};
}

}  // namespace

Chart island_chart(Snapshots snapshots) {
  Chart chart = over_generations("Best of each island", "training fitness");
  const std::size_t islands = snapshots[0].best_fitness.count;
  if (islands > most_islands_drawn)
    chart.marks.push_back(range_of_islands(snapshots, &Snapshot::best_fitness, grey));
  for (std::size_t island = 0; island < snapshots[0].island_fitness.size(); ++island) {
    const auto best = [&](const Snapshot& at) {
      return island < at.island_fitness.size() ? std::optional(at.island_fitness[island]) : std::nullopt;
    };
    const std::string name = fmt::format("island {}", island);
    chart.marks.push_back({Form::line, curve(snapshots, best), series_colour(island),
                           islands <= series_colours ? name : "", name});
  }
  chart.marks.push_back({Form::dashes, mean_curve(snapshots, &Snapshot::mean_fitness), grey, "mean program"});
  return chart;
}

Chart validation_chart(Snapshots snapshots) {
  return over_generations(
      "Training against validation", "score",
      {{Form::line, curve(snapshots, &Snapshot::leader_score), series_colour(5), "leader, training"},
       {Form::line, curve(snapshots, &Snapshot::leader_validation), series_colour(4), "leader, validation"},
       {Form::line, curve(snapshots, &Snapshot::champion_score), "#1f2933", "champion, validation"}});
}

Chart size_chart(Snapshots snapshots) {
  return over_generations(
      "Size", "nodes",
      {{Form::line, curve(snapshots, &Snapshot::leader_nodes), series_colour(4), "leader"},
       {Form::line, mean_curve(snapshots, &Snapshot::mean_nodes), series_colour(0), "mean program"},
       range_of_islands(snapshots, &Snapshot::mean_nodes, series_colour(0))});
}

Chart diversity_chart(Snapshots snapshots) {
  return over_generations(
      "Diversity", "share of distinct programs",
      {{Form::line, mean_curve(snapshots, &Snapshot::diversity), series_colour(2), "mean of islands"},
       range_of_islands(snapshots, &Snapshot::diversity, series_colour(2))});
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
  for (double left = start; const double count : counts) {
    if (count > 0)
      chart.marks.push_back({.form = Form::block,
                             .points = {{left + 0.05 * width, 0}, {left + 0.95 * width, count}},
                             .colour = series_colour(0),
                             .tip = fmt::format("episodes: {}", count)});
    left += width;
  }
  // Room at the sides, so that one bar never fills the chart.
  chart.marks.push_back({Form::area, {{start - 4 * width, 0}, {high + 4 * width, 0}}, "none"});
  chart.x.tight = true;
  return chart;
}

}  // namespace gparcade
