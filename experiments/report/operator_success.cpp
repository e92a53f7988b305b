#include "experiments/report/operator_success.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "experiments/report/number_rows.hpp"
#include "experiments/report/snapshots.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/statistics/figures.hpp"

namespace gparcade {
namespace {

constexpr std::string_view children_suffix = "_children";
/// Neighbouring generations are pooled into at most this many points.
constexpr double most_periods = 50;

struct Tally {
  void add(const NumberRow& row) {
    generations.add(*row[0]);
    children += *row[1];
    better += row[2].value_or(0);
  }

  Spread generations;
  double children = 0;
  double better = 0;
};

}  // namespace

void add_operator_success(Page& page, const std::filesystem::path& run_folder, double generations) {
  const std::filesystem::path file = run_folder / operators_file;
  const double pooled = std::ceil(generations / most_periods);
  Chart chart{"Success of operators",
              {.label = "generation", .whole = true, .tight = true},
              {"% better than their parent"}};
  chart.add_data("operator", "first generation", "last generation", "children", "better");
  std::vector<TableRow> rows{{"operator", "children", "better"}};
  for (const std::string& heading : read_headings(file)) {
    if (!heading.ends_with(children_suffix)) continue;
    const std::string name = heading.substr(0, heading.size() - children_suffix.size());
    Tally total;
    std::map<double, Tally> spans;
    read_number_rows(file, {"generation", heading, name + "_better"}, [&](const NumberRow& row) {
      if (!(row[0] && row[1] > 0.0)) return;
      total.add(row);
      spans[std::floor(*row[0] / pooled)].add(row);
    });
    if (spans.empty()) continue;
    Mark line{Mark::Form::line, {}, series_pen(chart.marks.size()), name};
    for (const auto& [index, span] : spans) {
      line.points.push_back({span.generations.mean(), 100 * span.better / span.children});
      chart.add_data(name, span.generations.low, span.generations.high, span.children, span.better);
    }
    chart.marks.push_back(std::move(line));
    rows.push_back({name, amount(total.children), percent(total.better / total.children)});
  }
  if (chart.marks.empty()) return;
  const std::string meaning =
      "A child is better if it is fitter than its first parent had been. In a game of chance the two met "
      "different "
      "episodes, so luck counts too.";
  page.chart(std::move(chart),
             pooled > 1 ? fmt::format("{} A point pools up to {} generations.", meaning, pooled) : meaning);
  page.table(ReportTable::of("Operators", std::move(rows), 1, "Over the whole run. " + meaning));
}

}  // namespace gparcade
