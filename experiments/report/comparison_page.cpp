#include "experiments/report/comparison_page.hpp"

#include <fmt/format.h>

#include "experiments/report/box_plots.hpp"
#include "experiments/report/comparison_charts.hpp"
#include "experiments/report/title.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/results/wording.hpp"

namespace gparcade {
namespace {

/// It bounds the size of the page.
constexpr std::size_t most_variants_drawn = 48;

ReportTable variants_table(Comparison comparison) {
  // A report holds no clock time.
  for (VariantResult& variant : comparison.variants)
    if (variant.summary) variant.summary->seconds = 0;
  return ReportTable::of("Variants", variant_rows(comparison), 1, variants_note(comparison));
}

ReportTable tests_table(Comparison comparison) {
  std::vector<PairResult>& pairs = comparison.pairs;
  std::ranges::stable_sort(pairs, {}, &PairResult::p);
  ReportTable table =
      ReportTable::of("Tests", pair_rows(comparison), 2,
                      fmt::format("{}A star marks those that are significant at {} after Holm's correction.",
                                  tests_note(comparison), significance_level));
  table.star_column = 3;
  table.columns.push_back({"conclusion", ReportTable::Holds::sentences});
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    table.rows[i].cells.push_back(pairs[i].conclusion);
    table.rows[i].starred = pairs[i].significant();
  }
  return table;
}

void add_charts(Page& page, const std::filesystem::path& folder, ChartedVariants all,
                const std::string& measure, const Catalog& catalog) {
  const ChartedVariants variants = all.first(std::min(all.size(), most_variants_drawn));
  page.heading("Charts");
  if (variants.size() < all.size())
    page.paragraph(fmt::format("The charts show the first {} variants.", variants.size()));
  if (std::ranges::any_of(variants,
                          [](const auto& variant) { return variant.runs.size() > most_runs_drawn; }))
    page.paragraph(fmt::format("Dots and curves show the first {} runs of a variant.", most_runs_drawn));
  page.chart(box_plots(variants, measure),
             "A dot for each run; close ones stand in a column. A box spans the quartiles, with a line at "
             "the median.");

  std::vector<ChartedVariants> groups;
  for (std::size_t first = 0; first < variants.size(); first += variants_in_a_chart)
    groups.push_back(variants.subspan(first, std::min(variants_in_a_chart, variants.size() - first)));
  for (const ChartedVariants group : groups)
    for (Chart& curves : median_curves(folder, group))
      if (!curves.marks.empty())
        page.chart(std::move(curves),
                   "The median of the champions so far, in a band between the quartiles. A run that has "
                   "ended keeps its score.");
  for (const ChartedVariants group : groups)
    if (Chart use = primitive_use(folder, group, catalog); !use.marks.empty())
      page.chart(std::move(use), "The mean over the champions, less code that cannot run.");
}

}  // namespace

Page comparison_page(const std::filesystem::path& folder, const Catalog& catalog) {
  const Comparison comparison = read_comparison(folder);
  const std::string config = read_text_file(folder / config_file).text;
  Page page(comparison_title(comparison, config));
  if (!comparison.finished())
    page.notice(fmt::format("Only {} of {} runs have finished, so draw no conclusion yet.",
                            comparison.runs_finished(), comparison.runs_planned()));
  for (const std::string& note : comparison.notes) page.paragraph(note);

  std::vector<VariantResult> variants = comparison.variants;
  std::erase_if(variants, [](const VariantResult& variant) { return !variant.summary; });
  if (!variants.empty()) page.table(variants_table(comparison));
  if (std::vector<TableRow> levels = level_rows(comparison); levels.size() > 1)
    page.table(ReportTable::of("Levels", std::move(levels), 2,
                               "Episodes are those of one run; means and intervals are over the runs."));
  if (!comparison.pairs.empty()) page.table(tests_table(comparison));
  if (!variants.empty()) add_charts(page, folder, variants, comparison.measure, catalog);
  page.heading("Config");
  page.listing(config_file, config);
  return page;
}

}  // namespace gparcade
