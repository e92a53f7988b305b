#include "experiments/report/paper_files.hpp"

#include "experiments/io/csv.hpp"
#include "experiments/report/chart_svg.hpp"

namespace gparcade {
namespace {

constexpr auto svg_mark = "<svg xmlns='";

std::string as_csv(const std::vector<TableRow>& rows) {
  std::string csv;
  for (const TableRow& row : rows) {
    for (const std::string& cell : row) csv += csv_field(cell) + ',';
    csv.back() = '\n';
  }
  return csv;
}

}  // namespace

std::vector<PaperFile> paper_files(const Page& page) {
  std::vector<PaperFile> files;
  for (const auto& [name, content] : page.exhibits()) {
    if (const auto* chart = std::get_if<Chart>(&content)) {
      files.push_back({name + ".svg", as_svg(*chart), svg_mark});
      files.push_back({name + ".csv", as_csv(chart->data), csv_field(chart->data.at(0).at(0)) + ','});
    } else if (const auto* table = std::get_if<ReportTable>(&content)) {
      files.push_back({name + ".tex", as_latex(*table), latex_mark});
    } else {
      files.push_back({name + ".svg", std::get<Exhibit::Drawing>(content).svg, svg_mark});
    }
  }
  return files;
}

}  // namespace gparcade
