#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "experiments/io/tables.hpp"

namespace gparcade {

/// A table of a report. Its cells are plain text.
struct ReportTable {
  enum class Holds : std::uint8_t { numbers, words, sentences };
  struct Column {
    std::string heading;
    Holds holds = Holds::numbers;
  };
  struct Row {
    TableRow cells;
    bool starred = false;  ///< The caption says why.
  };

  /// From a heading and rows, whose first columns hold words.
  static ReportTable of(std::string title, std::vector<TableRow> rows, std::size_t word_columns,
                        std::string caption);

  std::string title;
  std::vector<Column> columns;
  std::vector<Row> rows;
  std::string caption;
  std::size_t star_column = 0;

  void drop_empty_columns();
};

constexpr auto latex_mark = "% From gparcade.";

/// A `tabular` for LaTeX's booktabs package, under its caption as a comment.
std::string as_latex(const ReportTable& table);

}  // namespace gparcade
