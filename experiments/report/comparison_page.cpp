#include "experiments/report/comparison_page.hpp"

#include <fmt/core.h>

#include "experiments/report/comparison_charts.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/statistics/figures.hpp"

namespace gparcade {
namespace {

// These bound the size of the page.
constexpr std::size_t most_variants_drawn = 48;
constexpr std::size_t most_rows = 200;
constexpr std::size_t longest_name = 80;

void add_table(Page& page, const std::vector<std::string>& header, std::string_view alignment,
               std::vector<PageRow> rows) {
  const std::size_t count = rows.size();
  rows.resize(std::min(count, most_rows));
  page.table(header, alignment, rows);
  if (count > most_rows)
    page.paragraph(
        fmt::format("These are the first {} rows of {}: see {}.", most_rows, count, comparison_file));
}

void add_summaries(Page& page, std::vector<VariantResult> variants, bool ablation) {
  std::vector<std::string> header{"Variant", "Runs",         "Median", "Mean",     "95% interval",
                                  "Success", "95% interval", "Nodes",  "Programs", "Ticks"};
  if (ablation) {
    header.emplace_back("Worth");
    std::ranges::stable_sort(variants, std::greater{}, [](const VariantResult& variant) {
      return variant.summary->worth.value_or(std::numeric_limits<double>::max());
    });
  }
  std::vector<PageRow> rows;
  for (const VariantResult& variant : variants) {
    const VariantSummary& summary = *variant.summary;
    rows.push_back({{cut_short(variant.name, longest_name), std::to_string(variant.runs.size()),
                     figure(summary.median), figure(summary.mean), figure(summary.ci95),
                     percent(summary.success_rate), percent(summary.success_ci95), readable(summary.nodes),
                     amount(summary.individuals), amount(summary.ticks_simulated)}});
    if (ablation) rows.back().cells.push_back(figure(summary.worth));
  }
  page.heading("Variants");
  add_table(page, header, "lrrrrrrrrrr", std::move(rows));
}

void add_tests(Page& page, const Comparison& comparison) {
  std::vector<PairResult> pairs = comparison.pairs;
  std::ranges::stable_sort(pairs, {}, &PairResult::p);
  const auto name = [&](std::size_t index) {
    return cut_short(comparison.variants[index].name, longest_name);
  };
  std::vector<PageRow> rows;
  rows.reserve(pairs.size());
  for (const PairResult& pair : pairs)
    rows.push_back({{name(pair.a), name(pair.b), fmt::format("{:.2g}", pair.p),
                     fmt::format("{:.2g}", pair.p_holm), fmt::format("{:.2f}", pair.a12), pair.conclusion},
                    pair.significant()});
  page.heading("Tests");
  page.paragraph(fmt::format(
      "Two-sided Mann-Whitney tests on the runs' test means. Shaded rows are significant at {} after Holm's "
      "correction. A12 is the chance that a run of A beats a run of B.",
      significance_level));
  add_table(page, {"A", "B", "p", "Holm's p", "A12", "Conclusion"}, "llrrrl", std::move(rows));
}

void add_charts(Page& page, const std::filesystem::path& folder, ChartedVariants all,
                const Catalog& catalog) {
  const ChartedVariants variants = all.first(std::min(all.size(), most_variants_drawn));
  page.heading("Charts");
  if (variants.size() < all.size())
    page.paragraph(fmt::format("The charts show the first {} variants.", variants.size()));
  if (std::ranges::any_of(variants,
                          [](const auto& variant) { return variant.runs.size() > most_runs_drawn; }))
    page.paragraph(fmt::format("Dots and curves show the first {} runs of a variant.", most_runs_drawn));
  page.chart(box_plots(variants),
             "A dot for each run. A box spans the quartiles, with a dark line at the median.");

  std::vector<ChartedVariants> groups;
  for (std::size_t first = 0; first < variants.size(); first += variants_in_a_chart)
    groups.push_back(variants.subspan(first, std::min(variants_in_a_chart, variants.size() - first)));
  for (const ChartedVariants group : groups)
    page.chart(
        median_curves(folder, group),
        "The median run's champion, in a band between the quartiles. A run that has ended keeps its score.");
  for (const ChartedVariants group : groups)
    page.chart(primitive_use(folder, group, catalog),
               "The mean over the champions, less code that cannot run.");
}

}  // namespace

Page comparison_page(const std::filesystem::path& folder, const Catalog& catalog) {
  const Comparison comparison = read_comparison(folder);
  Page page(fmt::format("{}: {} of {} variants", comparison.game,
                        comparison.ablation ? "ablation" : "comparison", comparison.variants.size()),
            comparison.budget);
  if (!comparison.finished())
    page.notice(fmt::format("Only {} of {} runs have finished, so draw no conclusion yet.",
                            comparison.runs_finished(), comparison.runs_planned()));
  for (const std::string& note : comparison.notes) page.paragraph(note);

  std::vector<VariantResult> variants = comparison.variants;
  std::erase_if(variants, [](const VariantResult& variant) { return !variant.summary; });
  if (!variants.empty()) add_summaries(page, variants, comparison.ablation);
  if (!comparison.pairs.empty()) add_tests(page, comparison);
  if (!variants.empty()) add_charts(page, folder, variants, catalog);
  page.heading("Config");
  page.listing(config_file, read_text_file(folder / config_file).text);
  return page;
}

}  // namespace gparcade
