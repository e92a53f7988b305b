#include "experiments/report/comparison_charts.hpp"

#include <cmath>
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

constexpr int curve_steps = 80;
constexpr std::size_t most_primitives = 30;

using Curve = std::vector<ChartPoint>;

Chart against(std::string title, std::string effort) {
  Chart chart{
      std::move(title), {.label = std::move(effort), .whole = true, .tight = true}, {"validation score"}};
  chart.add_data("variant", chart.x.label, "lower quartile", "median", "upper quartile");
  return chart;
}

void add_median_curve(Chart& chart, const std::vector<Curve>& curves, Mark median) {
  Spread starts, ends;
  for (const Curve& curve : curves) {
    starts.add(curve.front().x);
    ends.add(curve.back().x);
  }
  Curve low, high;
  // It begins where every run has a champion.
  for (int step = 0; step <= (ends.high > starts.high ? curve_steps : 0); ++step) {
    const double x = std::round(std::lerp(starts.high, ends.high, 1.0 * step / curve_steps));
    std::vector<double> scores;
    scores.reserve(curves.size());
    // A run that has ended keeps its last score.
    for (const Curve& curve : curves)
      scores.push_back(std::ranges::upper_bound(curve.begin() + 1, curve.end(), x, {}, &ChartPoint::x)[-1].y);
    low.push_back({x, quantile_of(scores, 0.25)});
    median.points.push_back({x, median_of(scores)});
    high.push_back({x, quantile_of(scores, 0.75)});
    chart.add_data(median.name, x, low.back().y, median.points.back().y, high.back().y);
  }
  chart.marks.insert(chart.marks.begin(), band_between(low, high, median.pen.colour));
  chart.marks.push_back(std::move(median));
}

std::map<std::string, double> mean_percentages(const std::filesystem::path& folder,
                                               const VariantResult& variant, const Catalog& catalog) {
  std::vector<std::filesystem::path> runs;
  for (const RunResult& run : drawn_runs(variant))
    if (const auto path = folder / variant.run_folder(run.seed); exists(path / champion_file))
      runs.push_back(path);
  if (runs.empty()) return {};
  const Player first = load_player(runs[0], {}, catalog);
  const Language& language = first.arena().language();
  std::map<std::string, double> percentages;
  for (const std::filesystem::path& run : runs) {
    const TextFile file = read_text_file(run / champion_file);
    const Program champion = simplify(read_program(file, language), language);
    for (const auto& [name, count] : census_of(champion, language))
      percentages[name] += 100.0 * count / static_cast<double>(champion.size() * runs.size());
  }
  return percentages;
}

}  // namespace

std::array<Chart, 2> median_curves(const std::filesystem::path& folder, ChartedVariants variants) {
  std::array charts{against("Learning curves", "programs evaluated"),
                    against("Learning curves by ticks", "ticks simulated in training")};
  for (std::size_t index = 0; index < variants.size(); ++index) {
    std::vector<Curve> by_programs, by_ticks;
    for (const RunResult& run : drawn_runs(variants[index])) {
      const std::vector<Snapshot> snapshots =
          read_log(folder / variants[index].run_folder(run.seed)).snapshots;
      if (snapshots.empty()) continue;
      const double programs_each = static_cast<double>(run.individuals) / std::max(run.generations, 1);
      Curve &programs = by_programs.emplace_back(), &ticks = by_ticks.emplace_back();
      for (const Snapshot& snapshot : snapshots) {
        programs.push_back({(snapshot.generation + 1) * programs_each, snapshot.champion_score});
        ticks.push_back({snapshot.ticks_so_far, snapshot.champion_score});
      }
    }
    if (by_ticks.empty()) continue;
    const Mark median{Form::line, {}, series_pen(index), variants[index].name};
    add_median_curve(charts[0], by_programs, median);
    add_median_curve(charts[1], by_ticks, median);
  }
  return charts;
}

Chart primitive_use(const std::filesystem::path& folder, ChartedVariants variants, const Catalog& catalog) {
  std::vector<std::map<std::string, double>> by_variant;
  std::map<std::string, double> totals;
  for (const VariantResult& variant : variants)
    for (const auto& [name, percentage] : by_variant.emplace_back(mean_percentages(folder, variant, catalog)))
      totals[name] += percentage;

  Chart chart{"Primitive use", {.label = "% of a champion's nodes", .from_zero = true}};
  if (totals.empty()) return chart;
  chart.add_data("variant", "primitive", chart.x.label);
  std::vector<std::string>& names = chart.y.names;
  for (const auto& total : totals) names.push_back(total.first);
  std::ranges::stable_sort(names, std::greater{}, [&](const std::string& name) { return totals[name]; });
  names.resize(std::min(names.size(), most_primitives));
  for (std::size_t index = 0; index < variants.size(); ++index) {
    const double offset =
        0.4 * ((static_cast<double>(index) + 0.5) / static_cast<double>(variants.size()) - 0.5);
    Mark dots{Form::dots, {}, series_pen(index), variants[index].name};
    for (std::size_t row = 0; row < names.size(); ++row) {
      const auto used = by_variant[index].find(names[row]);
      if (used == by_variant[index].end()) continue;
      dots.points.push_back({used->second, static_cast<double>(row) + offset});
      chart.add_data(dots.name, names[row], used->second);
    }
    chart.marks.push_back(std::move(dots));
  }
  return chart;
}

}  // namespace gparcade
