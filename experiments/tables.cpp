#include "experiments/tables.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "gp/support/text.hpp"

namespace gparcade {

std::string csv_field(std::string_view text) {
  const bool looks_like_formula = trimmed(text).find_first_of("=+-@") == 0 && !parse_number<double>(text);
  std::string field = looks_like_formula ? "'" : "";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return text.find_first_of(",;\"\t\r\n") == std::string_view::npos ? field : '"' + field + '"';
}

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

std::string figure(std::optional<double> number) {
  if (!number) return "";
  const double size = std::abs(*number);
  if (size > 0 && size < 1) return fmt::format("{:.3g}", *number);
  return fmt::format("{:.{}f}", *number, size < 1000 ? 2 : 1);
}

std::string figure(const std::optional<Interval>& interval) {
  return interval ? figure(interval->low) + " to " + figure(interval->high) : "";
}

std::string percent(std::optional<double> share) {
  if (!share) return "";
  // What is rare must not read as never, nor what is common as always.
  if (*share > 0 && *share < 0.0005) return "<0.1%";
  if (*share > 0.9995 && *share < 1) return ">99.9%";
  return fmt::format("{:.1f}%", 100 * *share);
}

std::string percent(const std::optional<Interval>& interval) {
  return interval ? percent(interval->low) + " to " + percent(interval->high) : "";
}

std::string amount(double count) {
  for (const std::string_view unit : {"", " k", " M", " G"}) {
    if (count < 999.5) return fmt::format("{:.3g}{}", count, unit);
    count /= 1000;
  }
  return fmt::format("{:.3g} T", count);
}

}  // namespace gparcade
