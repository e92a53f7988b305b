#include "experiments/results/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "experiments/io/tables.hpp"
#include "experiments/statistics/figures.hpp"
#include "gp/support/counted.hpp"

namespace gparcade {
namespace {

/// With more pairs than this, only those of the best variant are printed.
constexpr std::size_t max_printed_pairs = 66;

std::size_t best_of(const Comparison& comparison) {
  const auto best = std::ranges::max_element(comparison.variants, {}, [](const VariantResult& variant) {
    return variant.summary ? std::optional(std::pair(variant.summary->median, variant.summary->mean))
                           : std::nullopt;
  });
  return best - comparison.variants.begin();
}

std::string tests_of(const Comparison& comparison) {
  const bool abridged =
      !comparison.baseline && !comparison.ablation && comparison.pairs.size() > max_printed_pairs;
  const std::size_t best = best_of(comparison);
  const std::vector<TableRow> all = pair_rows(comparison);
  std::vector<TableRow> rows{all.front()};
  std::string conclusions;
  for (std::size_t i = 0; i < comparison.pairs.size(); ++i) {
    const PairResult& pair = comparison.pairs[i];
    if (abridged && pair.a != best && pair.b != best) continue;
    rows.push_back(all[i + 1]);
    conclusions += pair.conclusion + '\n';
  }
  return fmt::format("{}{}{}\n{}", tests_note(comparison),
                     abridged ? "These are the pairs of the best median; comparison.json has all.\n" : "",
                     aligned(rows, 2), conclusions);
}

std::vector<const VariantResult*> in_table_order(const Comparison& comparison) {
  std::vector<const VariantResult*> order;
  for (const VariantResult& variant : comparison.variants)
    if (variant.summary) order.push_back(&variant);
  if (comparison.ablation)
    std::ranges::stable_sort(order, {}, [&](const VariantResult* variant) {
      return std::tuple(variant->whole.value_or(variant - comparison.variants.data()),
                        variant->whole.has_value(), -variant->summary->worth.value_or(0));
    });
  return order;
}

std::string measure_in_words(const std::string& measure) {
  return measure == "score" ? measure : "of `" + measure + "`";
}

}  // namespace

std::string result_note(const std::string& measure, std::string_view episodes) {
  return measure == "score"
             ? fmt::format("A run's score is its champion's mean on {}.", episodes)
             : fmt::format("What is compared is not the score, but a champion's mean of `{}` on {}.", measure,
                           episodes);
}

std::vector<TableRow> variant_rows(const Comparison& comparison) {
  std::vector<TableRow> rows{{"variant", "worth", "95% interval", "median", "mean", "95% interval", "success",
                              "95% interval", "nodes", "programs", "ticks", "seconds"}};
  for (const VariantResult* variant : in_table_order(comparison)) {
    const VariantSummary& summary = *variant->summary;
    rows.push_back({variant->name, figure(summary.worth), figure(summary.worth_ci95), figure(summary.median),
                    figure(summary.mean), figure(summary.ci95), percent(summary.success_rate),
                    percent(summary.success_ci95), fmt::format("{}", summary.nodes),
                    amount(summary.individuals), amount(summary.ticks_simulated),
                    summary.seconds > 0 ? figure(summary.seconds) : ""});
  }
  return rows;
}

std::vector<TableRow> level_rows(std::span<const LevelScore> levels) {
  std::vector<TableRow> rows{{"level", "episodes", "mean score", "95% interval", "won"}};
  for (const LevelScore& level : levels)
    rows.push_back({level.level, std::to_string(level.episodes), figure(level.mean), figure(level.ci95),
                    percent(level.win_rate)});
  return rows;
}

std::vector<TableRow> level_rows(const Comparison& comparison) {
  std::vector<TableRow> rows = level_rows(std::span<const LevelScore>());
  rows[0].insert(rows[0].begin(), "variant");
  for (const VariantResult* variant : in_table_order(comparison)) {
    const std::vector<TableRow> own = level_rows(variant->summary->levels);
    for (TableRow row : std::span(own).subspan(1)) {
      row.insert(row.begin(), variant->name);
      rows.push_back(std::move(row));
    }
  }
  return rows;
}

std::vector<TableRow> pair_rows(const Comparison& comparison) {
  std::vector<TableRow> rows{{"a", "b", "p", "p (Holm)", "A12"}};
  for (const PairResult& pair : comparison.pairs)
    rows.push_back({comparison.variants[pair.a].name, comparison.variants[pair.b].name, p_value(pair.p),
                    p_value(pair.p_holm), fmt::format("{:.2f}", pair.a12)});
  return rows;
}

std::string variants_note(const Comparison& comparison) {
  std::string note =
      "Nodes is the median champion's size. The columns after it are the mean cost of a run.\n";
  if (std::ranges::any_of(comparison.variants, [](const VariantResult& variant) {
        return variant.summary && variant.summary->success_rate;
      }))
    note += "Success is the share of runs whose champion wins at least half of its episodes.\n";
  if (comparison.ablation)
    note += fmt::format("Worth is the mean {} that is lost without the primitive.\n",
                        measure_in_words(comparison.measure));
  return note;
}

std::string tests_note(const Comparison& comparison) {
  return fmt::format(
      "Two-sided Mann-Whitney tests of {}; A12 is the chance that a run of a beats one of b, a tie counting "
      "half.\n",
      counted(comparison.pairs.size(), "pair"));
}

std::string comparison_text(const Comparison& comparison) {
  std::string text =
      fmt::format("{}: {} of {} each.\n{}\n", comparison.game, counted(comparison.variants.size(), "variant"),
                  counted(comparison.runs_each, "run"), comparison.budget);
  for (const std::string& note : comparison.notes) text += note + '\n';
  text += '\n' + aligned(variant_rows(comparison)) + variants_note(comparison);
  if (const std::vector<TableRow> levels = level_rows(comparison); levels.size() > 1)
    text += '\n' + aligned(levels, 2);
  return comparison.pairs.empty() ? text : text + '\n' + tests_of(comparison);
}

}  // namespace gparcade
