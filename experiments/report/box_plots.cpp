#include "experiments/report/box_plots.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/report/snapshots.hpp"
#include "experiments/statistics/sample.hpp"

namespace gparcade {
namespace {

using Form = Mark::Form;

/// About as many as fit side by side in a narrow chart.
constexpr double dots_across = 30;
constexpr double dot_pitch = 6.5;
/// The share of a row's height that its dots may take.
constexpr double column_share = 0.8;
/// In a taller column the dots overlap, so ties are counted beside it.
constexpr int tallest_column = 30;

std::vector<double> scores_of(std::span<const RunResult> runs) {
  std::vector<double> scores;
  scores.reserve(runs.size());
  for (const RunResult& run : runs) scores.push_back(run.measured);
  std::ranges::sort(scores);
  return scores;
}

/// Tukey's: the whiskers reach the furthest runs within one and a half boxes of the box.
void add_box(Chart& chart, const std::vector<double>& scores, double row, const Pen& pen) {
  const double low = quantile_of(scores, 0.25), median = median_of(scores), high = quantile_of(scores, 0.75);
  Range whiskers{low, high};
  for (const double score : scores)
    if (score >= low - 1.5 * (high - low) && score <= high + 1.5 * (high - low))
      whiskers = {std::min(whiskers.low, score), std::max(whiskers.high, score)};

  const double top = row - 0.3, bottom = row + 0.3;
  const std::vector<ChartPoint> box{{low, top}, {high, top}, {high, bottom}, {low, bottom}, {low, top}};
  chart.marks.insert(chart.marks.end(), {{Form::area, box, pen},
                                         {Form::line, box, pen},
                                         {Form::line, {{whiskers.low, row}, {low, row}}, pen},
                                         {Form::line, {{high, row}, {whiskers.high, row}}, pen},
                                         {Form::line, {{median, top}, {median, bottom}}, {ink}}});
}

/// A beeswarm: each of the sorted scores takes the first lane in which it is `gap` from the one before.
struct Swarm {
  Swarm(std::vector<double> sorted, double gap) : scores(std::move(sorted)) {
    std::vector<double> last_in_lane;
    for (const double score : scores) {
      const auto free = std::ranges::find_if(last_in_lane, [&](double last) { return score - last > gap; });
      lanes.push_back(static_cast<int>(free - last_in_lane.begin()));
      (free == last_in_lane.end() ? last_in_lane.emplace_back() : *free) = score;
    }
    height = static_cast<int>(last_in_lane.size());
  }

  std::vector<double> scores;
  std::vector<int> lanes;
  int height = 0;
};

void add_dots(Chart& chart, const Swarm& swarm, double row, const Pen& pen) {
  const double pitch = std::min(dot_pitch / chart.least_row_height, column_share / swarm.height);
  Mark dots{Form::dots, {}, pen};
  for (std::size_t i = 0; i < swarm.scores.size(); ++i) {
    const int lane = swarm.lanes[i], from_middle = (lane + 1) / 2 * (lane % 2 == 0 ? 1 : -1);
    dots.points.push_back({swarm.scores[i], row + from_middle * pitch});
  }
  chart.marks.push_back(std::move(dots));
  for (auto first = swarm.scores.begin(); swarm.height > tallest_column && first != swarm.scores.end();) {
    const auto last = std::upper_bound(first, swarm.scores.end(), *first);
    if (last - first > 2)
      chart.marks.push_back(
          {Form::area, {{*first, row}}, Pen{"none"}, "", "", fmt::format("{} runs", last - first)});
    first = last;
  }
}

}  // namespace

Chart box_plots(ChartedVariants variants, const std::string& measure) {
  Chart chart{"Test scores", {fmt::format("mean {} in a run's test", measure)}};
  chart.add_data("variant", "seed", chart.x.label);
  Spread all;
  for (const VariantResult& variant : variants) {
    chart.y.names.push_back(variant.name);
    for (const RunResult& run : variant.runs) {
      chart.add_data(variant.name, run.seed, run.measured);
      all.add(run.measured);
    }
  }
  const Range shown = scale_of(chart.x, {all.low, all.high}).range;
  std::vector<Swarm> swarms;
  for (const VariantResult& variant : variants) {
    const Swarm& swarm =
        swarms.emplace_back(scores_of(drawn_runs(variant)), (shown.high - shown.low) / dots_across);
    chart.least_row_height =
        std::max(chart.least_row_height, std::min(swarm.height, tallest_column) * dot_pitch / column_share);
  }
  for (std::size_t row = 0; row < variants.size(); ++row) {
    const Pen pen{series_colour(row % variants_in_a_chart)};
    add_box(chart, scores_of(variants[row].runs), static_cast<double>(row), pen);
    add_dots(chart, swarms[row], static_cast<double>(row), pen);
  }
  return chart;
}

}  // namespace gparcade
