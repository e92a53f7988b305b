#include "experiments/io/tables.hpp"

#include <algorithm>

namespace gparcade {

std::string aligned(const std::vector<TableRow>& rows, std::size_t text_columns) {
  const auto letters = [](const std::string& utf8) {
    return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
  };
  std::vector<std::string> lines(rows.size());
  for (std::size_t column = 0; column < rows.front().size(); ++column) {
    if (std::all_of(rows.begin() + 1, rows.end(), [&](const TableRow& row) { return row[column].empty(); }))
      continue;
    std::ptrdiff_t width = 0;
    for (const TableRow& row : rows) width = std::max(width, letters(row[column]));
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const std::string &cell = rows[i][column], padding(width - letters(cell), ' ');
      lines[i] += (column < text_columns ? cell + padding : padding + cell) + "  ";
    }
  }
  std::string text;
  for (const std::string& line : lines) text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
  return text;
}

}  // namespace gparcade
