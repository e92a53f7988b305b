#include "experiments/results/runs_csv.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "experiments/io/csv.hpp"
#include "gp/support/csv_reader.hpp"

namespace gparcade {
namespace {

constexpr std::string_view fixed_columns =
    "variant,seed,test_mean,win_rate,success,nodes,depth,generations,individuals,ticks_simulated,folder";

std::vector<std::string> label_columns(const Comparison& comparison) {
  const std::vector<std::string_view> fixed = split(fixed_columns, ",");
  std::vector<std::string> columns;
  for (const VariantResult& variant : comparison.variants)
    for (const GridLabel& label : variant.labels)
      if (std::ranges::count(columns, label.column) + std::ranges::count(fixed, label.column) == 0 &&
          label.column != "measure")
        columns.push_back(label.column);
  return columns;
}

}  // namespace

std::string runs_csv(const Comparison& comparison) {
  const std::vector<std::string> columns = label_columns(comparison);
  const bool has_measure = comparison.measure != "score";
  std::string csv = fmt::format("{}{}", fixed_columns, has_measure ? ",measure" : "");
  for (const std::string& column : columns) csv += ',' + csv_field(column);
  csv += '\n';
  for (const VariantResult& variant : comparison.variants) {
    std::string labels;
    for (const std::string& column : columns) {
      const auto label = std::ranges::find(variant.labels, column, &GridLabel::column);
      labels += ',' + (label != variant.labels.end() ? csv_field(label->text) : "");
    }
    for (const RunResult& run : variant.runs)
      csv += fmt::format(
          "{},{},{},{},{},{},{},{},{},{}{}{}\n", csv_field(variant.name), run.seed, run.test_mean,
          run.win_rate ? fmt::format("{},{:d}", *run.win_rate, run.succeeded()) : ",", run.nodes, run.depth,
          run.generations, run.individuals, run.ticks_simulated, variant.run_folder(run.seed),
          has_measure ? fmt::format(",{}", run.measured) : "", labels);
  }
  return csv;
}

ListedRuns read_runs_csv(const std::filesystem::path& path) {
  if (!exists(path)) return {};
  const TextFile file = read_text_file(path);
  CsvReader reader(file);
  const std::vector<std::string> header = reader.next().value_or(CsvReader::Row{}).fields;
  reader.take_as_header();
  ListedRuns runs;
  while (const std::optional<CsvReader::Row> row = reader.next()) {
    const auto text = [&](std::string_view column) {
      const std::size_t index = std::ranges::find(header, column) - header.begin();
      return index < std::min(header.size(), row->fields.size()) ? row->fields[index] : "";
    };
    const auto read = [&]<class Number>(std::string_view column, Number& number) {
      const std::optional<Number> found = parse_number<Number>(text(column));
      if (!found) file.reject(row->line, fmt::format("this row is damaged: it has no number for {}", column));
      number = *found;
    };
    RunResult& run = runs[text("folder")];
    read("seed", run.seed);
    read("test_mean", run.test_mean);
    read("nodes", run.nodes);
    read("depth", run.depth);
    read("generations", run.generations);
    read("individuals", run.individuals);
    read("ticks_simulated", run.ticks_simulated);
    run.measured = parse_number<double>(text("measure")).value_or(run.test_mean);
    run.win_rate = parse_number<double>(text("win_rate"));
  }
  return runs;
}

}  // namespace gparcade
