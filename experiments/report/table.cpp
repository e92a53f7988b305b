#include "experiments/report/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

namespace gparcade {
namespace {

using Holds = ReportTable::Holds;

std::string latex_text(std::string_view text, Holds holds) {
  std::string safe;
  char previous = ' ';
  for (const char letter : text) {
    switch (letter) {
      case '\\': safe += "\\textbackslash{}"; break;
      case '^': safe += "\\textasciicircum{}"; break;
      case '~': safe += "\\textasciitilde{}"; break;
      case '<': safe += "\\textless{}"; break;
      case '>': safe += "\\textgreater{}"; break;
      case '|': safe += "\\textbar{}"; break;
      case '"': safe += "\\texttt{\\char34}"; break;
      case '`': safe += "\\textasciigrave{}"; break;
      case '\'': safe += previous == ' ' ? '`' : '\''; break;
      case '{':
      case '}':
      case '$':
      case '&':
      case '#':
      case '_':
      case '%': safe += {'\\', letter}; break;
      // At the start of a row, these would belong to the command that ends the row before.
      case '[':
      case '*': safe += {'{', letter, '}'}; break;
      case '-': safe += holds == Holds::numbers ? "$-$" : previous == '-' ? "{}-" : "-"; break;
      default: safe += static_cast<unsigned char>(letter) < ' ' || letter == '\x7f' ? ' ' : letter;
    }
    previous = letter;
  }
  return safe;
}

}  // namespace

ReportTable ReportTable::of(std::string title, std::vector<TableRow> rows, std::size_t word_columns,
                            std::string caption) {
  ReportTable table{.title = std::move(title), .caption = std::move(caption)};
  for (std::string& heading : rows.front())
    table.columns.push_back(
        {std::move(heading), table.columns.size() < word_columns ? Holds::words : Holds::numbers});
  for (TableRow& row : std::span(rows).subspan(1)) table.rows.push_back({std::move(row)});
  return table;
}

void ReportTable::drop_empty_columns() {
  for (auto column = std::ssize(columns); column-- > 0;) {
    if (!std::ranges::all_of(rows, [&](const Row& row) { return row.cells[column].empty(); })) continue;
    columns.erase(columns.begin() + column);
    for (Row& row : rows) row.cells.erase(row.cells.begin() + column);
  }
}

std::string as_latex(const ReportTable& table) {
  constexpr std::array formats{"r", "l", "p{0.35\\linewidth}"};
  std::string format, header, body;
  for (const auto& [heading, holds] : table.columns) {
    format += formats[static_cast<int>(holds)];
    header += (header.empty() ? "" : " & ") + latex_text(heading, Holds::words);
  }
  for (const auto& [cells, starred] : table.rows) {
    for (std::size_t column = 0; column < cells.size(); ++column) {
      body += (column == 0 ? "" : " & ") + latex_text(cells[column], table.columns[column].holds);
      if (starred && column == table.star_column) body += "$^{*}$";
    }
    body += " \\\\\n";
  }
  return fmt::format(
      "{} {}\n\\begin{{tabular}}{{{}}}\n\\toprule\n{} \\\\\n\\midrule\n{}\\bottomrule\n\\end{{tabular}}\n",
      latex_mark, latex_text(table.title + ". " + table.caption, Holds::words), format, header, body);
}

}  // namespace gparcade
