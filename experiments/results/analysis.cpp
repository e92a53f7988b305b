#include "experiments/results/analysis.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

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

std::optional<VariantSummary> summary_of(const VariantResult& variant) {
  if (variant.runs.empty()) return std::nullopt;
  const std::vector<double> scores = column(variant, &RunResult::test_mean);
  VariantSummary summary{.mean = mean_of(scores),
                         .median = median_of(scores),
                         .ci95 = bootstrap_interval(scores),
                         .nodes = median_of(column(variant, &RunResult::nodes)),
                         .individuals = mean_of(column(variant, &RunResult::individuals)),
                         .ticks_simulated = mean_of(column(variant, &RunResult::ticks_simulated)),
                         .seconds = mean_of(column(variant, &RunResult::seconds))};
  if (variant.runs.front().win_rate) {
    summary.success_rate = mean_of(column(variant, &RunResult::succeeded));
    summary.success_ci95 =
        wilson_interval(std::ranges::count_if(variant.runs, &RunResult::succeeded), scores.size());
  }
  return summary;
}

std::vector<PairResult> pairs_to_test(const Comparison& comparison) {
  std::vector<PairResult> pairs;
  for (std::size_t a = 0; a < comparison.variants.size(); ++a)
    for (std::size_t b = 0; b < comparison.variants.size(); ++b)
      if ((comparison.baseline ? a == *comparison.baseline && b != a : a < b) &&
          comparison.variants[a].summary && comparison.variants[b].summary)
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

std::string conclusion_of(const PairResult& pair, const Comparison& comparison) {
  const VariantResult &a = comparison.variants[pair.a], &b = comparison.variants[pair.b];
  if (pair.significant()) {
    const double odds = std::max(pair.a12, 1 - pair.a12);
    return fmt::format("'{}' scores higher than '{}', in {:.0f}% of all pairings of their runs: a {} effect.",
                       (pair.a12 > 0.5 ? a : b).name, (pair.a12 > 0.5 ? b : a).name, 100 * odds,
                       size_of_effect(odds));
  }
  if (too_few_runs(a, b, comparison.pairs.size()))
    return fmt::format("There are too few runs to tell '{}' from '{}'.", a.name, b.name);
  return fmt::format("No difference is shown between '{}' and '{}', which does not prove them equal.", a.name,
                     b.name);
}

void test_pairs(Comparison& comparison) {
  std::vector<PairResult>& pairs = comparison.pairs = pairs_to_test(comparison);
  std::vector<double> p_values;
  for (PairResult& pair : pairs) {
    const RankTest test = mann_whitney(column(comparison.variants[pair.a], &RunResult::test_mean),
                                       column(comparison.variants[pair.b], &RunResult::test_mean));
    pair.a12 = test.a12;
    p_values.push_back(pair.p = test.p);
  }
  const std::vector<double> corrected = holm(p_values);
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    pairs[i].p_holm = corrected[i];
    pairs[i].conclusion = conclusion_of(pairs[i], comparison);
  }
}

}  // namespace

void analyse(Comparison& comparison) {
  std::vector<VariantResult>& variants = comparison.variants;
  parallel_for(variants.size(), [&](std::size_t i) { variants[i].summary = summary_of(variants[i]); });
  test_pairs(comparison);
  if (comparison.ablation)
    for (const PairResult& pair : comparison.pairs)
      variants[pair.b].summary->worth = variants[pair.a].summary->mean - variants[pair.b].summary->mean;
}

}  // namespace gparcade
