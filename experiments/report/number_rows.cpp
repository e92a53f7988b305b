#include "experiments/report/number_rows.hpp"

#include <fmt/format.h>

#include <cmath>
#include <fstream>

#include "gp/program/arithmetic.hpp"
#include "gp/support/text.hpp"

namespace gparcade {
namespace {

std::vector<std::size_t> places_of(const std::vector<std::string>& columns,
                                   const std::vector<std::string>& headings, const Place& place) {
  std::vector<std::size_t> places;
  for (const std::string& column : columns) {
    places.push_back(std::ranges::find(headings, column) - headings.begin());
    if (places.back() == headings.size()) throw InputError(place, "there is no column " + in_quotes(column));
  }
  return places;
}

/// Gives what is wrong with the cells, if anything is.
std::string fill_row(NumberRow& row, const std::vector<std::string>& cells, std::size_t headings,
                     const std::vector<std::size_t>& places) {
  if (cells.size() != headings) return fmt::format("it has {} cells, and not {}", cells.size(), headings);
  for (std::size_t i = 0; i < places.size(); ++i) {
    const std::string& cell = cells[places[i]];
    row[i] = parse_number<double>(cell);
    if (!row[i] && !cell.empty()) return in_quotes(cell) + " is not a number";
    if (row[i] && !(std::abs(*row[i]) <= 2.0 * largest_number)) row[i].reset();
  }
  return "";
}

}  // namespace

std::vector<std::string> read_headings(const std::filesystem::path& path) {
  std::string line;
  return std::getline(std::ifstream(path), line) ? fields_of(line) : std::vector<std::string>();
}

void read_number_rows(const std::filesystem::path& path, const std::vector<std::string>& columns,
                      const std::function<void(const NumberRow&)>& take) {
  std::ifstream file(path);
  std::string line;
  if (!std::getline(file, line)) return;
  const std::vector<std::string> headings = fields_of(trimmed(line), ",");
  const std::vector<std::size_t> places = places_of(columns, headings, {path.string(), 1});
  NumberRow row;
  for (int number = 2; std::getline(file, line); ++number) {
    if (trimmed(line).empty()) continue;
    const std::string fault = fill_row(row, fields_of(trimmed(line), ","), headings.size(), places);
    if (fault.empty())
      take(row);
    else if (file.peek() != EOF)
      throw InputError({path.string(), number}, "damaged row: " + fault);
  }
}

}  // namespace gparcade
