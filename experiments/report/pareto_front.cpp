#include "experiments/report/pareto_front.hpp"

#include <algorithm>
#include <cmath>

#include "experiments/report/number_rows.hpp"

namespace gparcade {
namespace {

using Form = Mark::Form;

// These bound the size of the page.
constexpr std::size_t most_points = 300, most_points_in_all = 900;
/// Up to this many objectives, each pair has a chart. With more, each is drawn against the first.
constexpr std::size_t most_paired = 4;
constexpr std::size_t most_charts = 15;

struct FrontColumn {
  std::string name;
  std::vector<double> values;  ///< One for each program.
};

FrontColumn read_column(const std::filesystem::path& file, const std::string& heading, std::string name) {
  FrontColumn column{std::move(name)};
  read_number_rows(file, {heading},
                   [&](const NumberRow& row) { column.values.push_back(row[0].value_or(0)); });
  return column;
}

Chart chart_of(std::string title, const FrontColumn& across, const FrontColumn& up, std::size_t most,
               bool joined) {
  const bool whole =
      std::ranges::all_of(across.values, [](double value) { return value == std::floor(value); });
  Chart chart{std::move(title), {.label = across.name, .whole = whole}, {up.name}};
  chart.add_data(across.name, up.name);
  std::vector<ChartPoint> points;
  for (std::size_t i = 0; i < across.values.size(); ++i) {
    points.push_back({across.values[i], up.values[i]});
    chart.add_data(across.values[i], up.values[i]);
  }
  std::ranges::stable_sort(points, {}, &ChartPoint::x);
  points = thinned(std::move(points), most);
  Mark steps{Form::line, {}, Pen{series_colour(5)}, "front"};
  for (const ChartPoint& point : points) {
    // The corner between two programs is a point that both beat.
    if (!steps.points.empty()) {
      const ChartPoint last = steps.points.back();
      steps.points.push_back(last.y < point.y ? ChartPoint{point.x, last.y} : ChartPoint{last.x, point.y});
    }
    steps.points.push_back(point);
    const std::string values = readable(point.x) + ", " + readable(point.y);
    chart.marks.push_back({Form::dots, {point}, Pen{series_colour(0)}, "", values, values});
  }
  chart.marks.back().name = "a program, with its values";
  if (joined) chart.marks.insert(chart.marks.begin(), std::move(steps));
  return chart;
}

ReportTable table_of(const std::vector<FrontColumn>& columns) {
  ReportTable table{
      .title = "Programs of the front",
      .rows = std::vector<ReportTable::Row>(columns.front().values.size()),
      .caption = "Means over the validation episodes. front.csv has the programs, in this order."};
  for (const auto& [name, values] : columns) {
    if (std::ranges::count(table.columns, name, &ReportTable::Column::heading) > 0) continue;
    table.columns.push_back({name});
    for (std::size_t i = 0; i < values.size(); ++i) table.rows[i].cells.push_back(readable(values[i]));
  }
  return table;
}

}  // namespace

void add_front(Page& page, const std::filesystem::path& run_folder, const Criteria& criteria) {
  const std::filesystem::path file = run_folder / "front.csv";
  const FrontColumn nodes = read_column(file, "nodes", "nodes");
  if (nodes.values.empty()) return;
  const auto objectives =
      std::span(criteria.objectives).first(criteria.has_own_objectives ? criteria.objectives.size() : 0);
  std::vector<FrontColumn> columns;
  if (objectives.size() < 2) columns.push_back(nodes);
  if (objectives.empty()) columns.push_back(read_column(file, "fitness", "fitness"));
  for (const MeasureFormula& formula : objectives)
    columns.push_back(read_column(file, "objective:" + formula.text(), formula.text()));

  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  for (std::size_t a = 0; a < (columns.size() <= most_paired ? columns.size() : 1); ++a)
    for (std::size_t b = a + 1; b < columns.size() && pairs.size() < most_charts; ++b)
      pairs.emplace_back(a, b);
  std::string caption = objectives.empty() ? "The programs that no other beats in both size and fitness"
                                           : "The programs that no other beats in every objective";
  caption += ", on the validation episodes.";
  if (pairs.size() > 1) caption += " A dot that looks beaten here is better in another objective.";
  page.heading("Alternatives");
  for (const auto& [a, b] : pairs)
    page.chart(chart_of("Pareto front", columns[a], columns[b],
                        std::min(most_points, most_points_in_all / pairs.size()), pairs.size() == 1),
               caption);
  columns.push_back(nodes);
  columns.push_back(read_column(file, "score", "score"));
  page.table(table_of(columns));
}

}  // namespace gparcade
