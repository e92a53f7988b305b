#include "experiments/results/analysis.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "experiments/statistics/figures.hpp"
#include "experiments/statistics/sample.hpp"
#include "experiments/statistics/significance.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {
namespace {

template <class Measure>
std::vector<double> column(const VariantResult& variant, Measure measure) {
  std::vector<double> values;
  values.reserve(variant.runs.size());
  for (const RunResult& run : variant.runs) values.push_back(static_cast<double>(std::invoke(measure, run)));
  return values;
}

std::vector<double> results_of(const VariantResult& variant) { return column(variant, &RunResult::measured); }

std::vector<LevelScore> level_scores(const VariantResult& variant) {
  std::vector<LevelScore> levels = variant.runs.front().levels;
  if (std::ranges::any_of(variant.runs,
                          [&](const RunResult& run) { return run.levels.size() != levels.size(); }))
    return {};
  for (std::size_t i = 0; i < levels.size(); ++i) {
    const std::vector<double> means =
        column(variant, [&](const RunResult& run) { return run.levels[i].mean; });
    levels[i].mean = mean_of(means);
    levels[i].ci95 = student_interval(means);
    if (levels[i].win_rate)
      levels[i].win_rate =
          mean_of(column(variant, [&](const RunResult& run) { return run.levels[i].win_rate.value_or(0); }));
  }
  return levels;
}

std::optional<VariantSummary> summary_of(const VariantResult& variant) {
  if (variant.runs.empty()) return std::nullopt;
  const std::vector<double> scores = results_of(variant);
  VariantSummary summary{.mean = mean_of(scores),
                         .median = median_of(scores),
                         .ci95 = bootstrap_interval(scores),
                         .nodes = median_of(column(variant, &RunResult::nodes)),
                         .individuals = mean_of(column(variant, &RunResult::individuals)),
                         .ticks_simulated = mean_of(column(variant, &RunResult::ticks_simulated)),
                         .seconds = mean_of(column(variant, &RunResult::seconds)),
                         .levels = level_scores(variant)};
  if (std::ranges::any_of(variant.runs, [](const RunResult& run) { return run.win_rate.has_value(); })) {
    summary.success_rate = mean_of(column(variant, &RunResult::succeeded));
    summary.success_ci95 =
        wilson_interval(std::ranges::count_if(variant.runs, &RunResult::succeeded), scores.size());
  }
  return summary;
}

bool is_tested(std::size_t a, std::size_t b, const Comparison& comparison) {
  if (comparison.ablation) return comparison.variants[b].whole == a;
  return comparison.baseline ? a == *comparison.baseline && b != a : a < b;
}

std::vector<PairResult> pairs_to_test(const Comparison& comparison) {
  std::vector<PairResult> pairs;
  for (std::size_t a = 0; a < comparison.variants.size(); ++a)
    for (std::size_t b = 0; b < comparison.variants.size(); ++b)
      if (is_tested(a, b, comparison) && comparison.variants[a].summary && comparison.variants[b].summary)
        pairs.push_back({.a = a, .b = b});
  return pairs;
}

/// Vargha and Delaney's words for an A12 of at least a half.
std::string_view size_of_effect(double a12) {
  return a12 >= 0.71 ? "large" : a12 >= 0.64 ? "medium" : a12 >= 0.56 ? "small" : "negligible";
}

/// Whether even a clean sweep, every run of one above every run of the other, could be chance.
bool too_few_runs(const VariantResult& a, const VariantResult& b, std::size_t pair_count) {
  std::vector<double> ranks(a.runs.size() + b.runs.size());
  std::iota(ranks.begin(), ranks.end(), 0);
  const double least_p =
      mann_whitney(std::span(ranks).first(a.runs.size()), std::span(ranks).last(b.runs.size())).p;
  return least_p * static_cast<double>(pair_count) >= significance_level;
}

std::string conclusion_of(const PairResult& pair, const RankTest& test, const Comparison& comparison) {
  const VariantResult &a = comparison.variants[pair.a], &b = comparison.variants[pair.b];
  if (pair.significant())
    return fmt::format("'{}' scores higher than '{}'{}, in {} of all pairings of their runs{}: a {} effect.",
                       (pair.a12 > 0.5 ? a : b).name, (pair.a12 > 0.5 ? b : a).name,
                       comparison.measure == "score" ? "" : fmt::format(" on `{}`", comparison.measure),
                       whole_percent(std::max(test.higher, test.lower)),
                       test.tied > 0 ? ", and the same in " + whole_percent(test.tied) : "",
                       size_of_effect(std::max(pair.a12, 1 - pair.a12)));
  if (too_few_runs(a, b, comparison.pairs.size()))
    return fmt::format("There are too few runs to tell '{}' from '{}'.", a.name, b.name);
  return fmt::format("No difference is shown between '{}' and '{}', which does not prove them equal.", a.name,
                     b.name);
}

void test_pairs(Comparison& comparison) {
  std::vector<PairResult>& pairs = comparison.pairs = pairs_to_test(comparison);
  std::vector<RankTest> tests(pairs.size());
  std::vector<double> p_values(pairs.size());
  parallel_for(pairs.size(), [&](std::size_t i) {
    tests[i] = mann_whitney(results_of(comparison.variants[pairs[i].a]),
                            results_of(comparison.variants[pairs[i].b]));
    pairs[i].a12 = tests[i].a12;
    pairs[i].p = p_values[i] = tests[i].p;
  });
  const std::vector<double> corrected = holm(p_values);
  parallel_for(pairs.size(), [&](std::size_t i) {
    pairs[i].p_holm = corrected[i];
    pairs[i].conclusion = conclusion_of(pairs[i], tests[i], comparison);
  });
}

void note_unfinished_stages(Comparison& comparison) {
  constexpr std::string_view opening =
      "Some runs ended within a stage, and never trained on the game itself: ";
  std::vector<std::string> cases;
  for (const VariantResult& variant : comparison.variants)
    if (const auto count = std::ranges::count(variant.runs, false, &RunResult::trained_on_game))
      cases.push_back(fmt::format("{} of '{}'", count, variant.name));
  std::erase_if(comparison.notes, [&](const std::string& note) { return note.starts_with(opening); });
  if (!cases.empty()) comparison.notes.push_back(fmt::format("{}{}.", opening, fmt::join(cases, ", ")));
}

}  // namespace

void analyse(Comparison& comparison) {
  std::vector<VariantResult>& variants = comparison.variants;
  parallel_for(variants.size(), [&](std::size_t i) { variants[i].summary = summary_of(variants[i]); });
  test_pairs(comparison);
  note_unfinished_stages(comparison);
  if (!comparison.ablation) return;
  for (const PairResult& pair : comparison.pairs) {
    VariantSummary& without = *variants[pair.b].summary;
    without.worth = variants[pair.a].summary->mean - without.mean;
    without.worth_ci95 = welch_interval(results_of(variants[pair.a]), results_of(variants[pair.b]));
  }
}

}  // namespace gparcade
