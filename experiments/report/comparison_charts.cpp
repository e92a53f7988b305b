#include "experiments/report/comparison_charts.hpp"

#include <map>

#include "experiments/evaluate/player.hpp"
#include "experiments/inspect/census.hpp"
#include "experiments/report/snapshots.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/statistics/sample.hpp"
#include "gp/program/reader.hpp"
#include "gp/program/simplify.hpp"

namespace gparcade {
namespace {

using Form = Mark::Form;

constexpr int curve_steps = 120;
constexpr std::size_t most_primitives = 30;

std::span<const RunResult> drawn_runs(const VariantResult& variant) {
  return std::span(variant.runs).first(std::min(variant.runs.size(), most_runs_drawn));
}

/// Tukey's: the whiskers reach the furthest runs within one and a half boxes of the box.
void add_box_plot(Chart& chart, const VariantResult& variant) {
  const auto row = static_cast<double>(chart.y.names.size());
  const std::string colour = series_colour(chart.y.names.size() % variants_in_a_chart);
  chart.y.names.push_back(variant.name);
  std::vector<double> means;
  means.reserve(variant.runs.size());
  for (const RunResult& run : variant.runs) means.push_back(run.test_mean);
  const double low = quantile_of(means, 0.25), median = median_of(means), high = quantile_of(means, 0.75);
  Range whiskers{low, high};
  for (const double mean : means)
    if (mean >= low - 1.5 * (high - low) && mean <= high + 1.5 * (high - low))
      whiskers = {std::min(whiskers.low, mean), std::max(whiskers.high, mean)};

  const double top = row - 0.3, bottom = row + 0.3;
  const std::vector<ChartPoint> box{{low, top}, {high, top}, {high, bottom}, {low, bottom}, {low, top}};
  Mark dots{Form::dots, {}, colour};
  for (const RunResult& run : drawn_runs(variant))
    dots.points.push_back(
        {run.test_mean, row + 0.06 * (static_cast<double>(dots.points.size() * 3 % 7) - 3)});
  chart.marks.insert(chart.marks.end(), {{Form::area, box, colour},
                                         {Form::line, box, colour},
                                         {Form::line, {{whiskers.low, row}, {low, row}}, colour},
                                         {Form::line, {{high, row}, {whiskers.high, row}}, colour},
                                         dots,
                                         {Form::line, {{median, top}, {median, bottom}}, "#1f2933"}});
}

/// The champion's validation score against the programs evaluated so far. Variants may differ in population,
/// so generations would not be a fair measure.
std::vector<ChartPoint> learning_curve(const std::filesystem::path& run_folder, const RunResult& run) {
  const double programs_each = static_cast<double>(run.individuals) / std::max(run.generations, 1);
  std::vector<ChartPoint> curve;
  for (const Snapshot& snapshot : read_snapshots(run_folder))
    curve.push_back({(snapshot.generation + 1) * programs_each, snapshot.champion_score});
  return curve;
}

void add_median_curve(Chart& chart, const std::vector<std::vector<ChartPoint>>& curves, Mark median) {
  Spread ends;
  for (const std::vector<ChartPoint>& curve : curves) {
    ends.add(curve.front().x);
    ends.add(curve.back().x);
  }
  std::vector<ChartPoint> low, high;
  for (int step = 0; step <= curve_steps; ++step) {
    const double x = ends.low + (ends.high - ends.low) * step / curve_steps;
    std::vector<double> scores;
    scores.reserve(curves.size());
    // A run that has ended keeps its last score.
    for (const std::vector<ChartPoint>& curve : curves)
      scores.push_back(std::ranges::upper_bound(curve.begin() + 1, curve.end(), x, {}, &ChartPoint::x)[-1].y);
    low.push_back({x, quantile_of(scores, 0.25)});
    median.points.push_back({x, median_of(scores)});
    high.push_back({x, quantile_of(scores, 0.75)});
  }
  chart.marks.insert(chart.marks.begin(), band_between(low, high, median.colour));
  chart.marks.push_back(std::move(median));
}

std::map<std::string, double> mean_percentages(const std::filesystem::path& folder,
                                               const VariantResult& variant, const Catalog& catalog) {
  const std::span<const RunResult> runs = drawn_runs(variant);
  const Player first = load_player(folder / variant.run_folder(runs[0].seed), {}, catalog);
  const Language& language = first.arena().language();
  std::map<std::string, double> percentages;
  for (const RunResult& run : runs) {
    const TextFile file = read_text_file(folder / variant.run_folder(run.seed) / champion_file);
    const Program champion = simplify(read_program(file, language), language);
    for (const auto& [name, count] : census_of(champion, language))
      percentages[name] += 100.0 * count / static_cast<double>(champion.size() * runs.size());
  }
  return percentages;
}

}  // namespace

Chart box_plots(ChartedVariants variants) {
  Chart chart{"Test scores", {"mean test score of a run's champion"}};
  for (const VariantResult& variant : variants) add_box_plot(chart, variant);
  return chart;
}

Chart median_curves(const std::filesystem::path& folder, ChartedVariants variants) {
  Chart chart{"Learning curves",
              {.label = "programs evaluated", .whole = true, .from_zero = true, .tight = true},
              {.label = "validation score", .from_zero = true}};
  for (std::size_t index = 0; index < variants.size(); ++index) {
    std::vector<std::vector<ChartPoint>> curves;
    for (const RunResult& run : drawn_runs(variants[index]))
      curves.push_back(learning_curve(folder / variants[index].run_folder(run.seed), run));
    std::erase_if(curves, [](const std::vector<ChartPoint>& curve) { return curve.empty(); });
    if (!curves.empty())
      add_median_curve(chart, curves, {Form::line, {}, series_colour(index), variants[index].name});
  }
  return chart;
}

Chart primitive_use(const std::filesystem::path& folder, ChartedVariants variants, const Catalog& catalog) {
  std::vector<std::map<std::string, double>> by_variant;
  std::map<std::string, double> totals;
  for (const VariantResult& variant : variants)
    for (const auto& [name, percentage] : by_variant.emplace_back(mean_percentages(folder, variant, catalog)))
      totals[name] += percentage;

  Chart chart{"Primitive use", {.label = "% of a champion's nodes", .from_zero = true}};
  std::vector<std::string>& names = chart.y.names;
  for (const auto& total : totals) names.push_back(total.first);
  std::ranges::stable_sort(names, std::greater{}, [&](const std::string& name) { return totals[name]; });
  names.resize(std::min(names.size(), most_primitives));
  for (std::size_t index = 0; index < variants.size(); ++index) {
    const double offset =
        0.4 * ((static_cast<double>(index) + 0.5) / static_cast<double>(variants.size()) - 0.5);
    Mark dots{Form::dots, {}, series_colour(index), variants[index].name};
    for (std::size_t row = 0; row < names.size(); ++row)
      if (by_variant[index].contains(names[row]))
        dots.points.push_back({by_variant[index][names[row]], static_cast<double>(row) + offset});
    chart.marks.push_back(std::move(dots));
  }
  return chart;
}

}  // namespace gparcade
