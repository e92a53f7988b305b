#include "experiments/results/wording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "experiments/io/tables.hpp"
#include "experiments/statistics/figures.hpp"
#include "gp/support/counted.hpp"

namespace gparcade {
namespace {

/// With more pairs than this, only those of the best variant are printed.
constexpr std::size_t max_printed_pairs = 66;

std::string variants_table(const Comparison& comparison) {
  std::vector<const VariantResult*> order;
  for (const VariantResult& variant : comparison.variants)
    if (variant.summary) order.push_back(&variant);
  if (comparison.ablation)
    std::ranges::stable_sort(order, std::greater{}, [](const VariantResult* variant) {
      return std::pair(!variant->summary->worth, variant->summary->worth);
    });

  std::vector<TableRow> rows{{"variant", "worth", "median", "mean", "95% interval", "success", "95% interval",
                              "nodes", "programs", "ticks", "seconds"}};
  for (const VariantResult* variant : order) {
    const VariantSummary& summary = *variant->summary;
    rows.push_back({variant->name, figure(summary.worth), figure(summary.median), figure(summary.mean),
                    figure(summary.ci95), percent(summary.success_rate), percent(summary.success_ci95),
                    fmt::format("{}", summary.nodes), amount(summary.individuals),
                    amount(summary.ticks_simulated), figure(summary.seconds)});
  }
  return aligned(rows) +
         "Nodes is the median champion's size. Programs, ticks and seconds are the mean cost of a run.\n" +
         (comparison.ablation ? "Worth is the mean score that is lost without the primitive.\n" : "");
}

std::size_t best_of(const Comparison& comparison) {
  const auto best = std::ranges::max_element(comparison.variants, {}, [](const VariantResult& variant) {
    return variant.summary ? std::optional(std::pair(variant.summary->median, variant.summary->mean))
                           : std::nullopt;
  });
  return best - comparison.variants.begin();
}

std::string tests_of(const Comparison& comparison) {
  const bool abridged = !comparison.baseline && comparison.pairs.size() > max_printed_pairs;
  const std::size_t best = best_of(comparison);
  std::vector<TableRow> rows{{"a", "b", "p", "p (Holm)", "A12"}};
  std::string conclusions;
  for (const PairResult& pair : comparison.pairs) {
    if (abridged && pair.a != best && pair.b != best) continue;
    rows.push_back({comparison.variants[pair.a].name, comparison.variants[pair.b].name,
                    fmt::format("{:.3g}", pair.p), fmt::format("{:.3g}", pair.p_holm),
                    fmt::format("{:.2f}", pair.a12)});
    conclusions += pair.conclusion + '\n';
  }
  return fmt::format(
      "Two-sided Mann-Whitney tests of {}; A12 is the chance that a run of a beats one of b.\n{}{}\n{}",
      counted(comparison.pairs.size(), "pair"),
      abridged ? "These are the pairs of the best median; comparison.json has all.\n" : "", aligned(rows, 2),
      conclusions);
}

}  // namespace

std::string comparison_text(const Comparison& comparison) {
  std::string text =
      fmt::format("{}: {} of {} each.\n{}\n", comparison.game, counted(comparison.variants.size(), "variant"),
                  counted(comparison.runs_each, "run"), comparison.budget);
  for (const std::string& note : comparison.notes) text += note + '\n';
  text += '\n' + variants_table(comparison);
  return comparison.pairs.empty() ? text : text + '\n' + tests_of(comparison);
}

}  // namespace gparcade
