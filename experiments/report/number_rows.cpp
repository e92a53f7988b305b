#include "experiments/report/number_rows.hpp"

#include <cmath>
#include <fstream>
#include <limits>
#include <tuple>

#include "gp/program/arithmetic.hpp"
#include "gp/support/text.hpp"

#define CSV_IO_NO_THREAD
#include <libfccp/csv.h>

namespace gparcade {
namespace {

using Reader = io::CSVReader<max_number_columns, io::trim_chars<' ', '\t'>, io::double_quote_escape<',', '"'>,
                             io::throw_on_overflow, io::empty_line_comment>;

void read_header(Reader& reader, const std::vector<std::string>& columns, const Place& place) {
  std::array<std::string, max_number_columns> names;
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = i < columns.size() ? columns[i] : "\n";
  std::apply(
      [&](const auto&... name) {
        reader.read_header(io::ignore_extra_column | io::ignore_missing_column, name...);
      },
      names);
  for (const std::string& column : columns)
    if (!reader.has_column(column)) throw InputError(place, "there is no column " + in_quotes(column));
}

bool read_row(Reader& reader, std::size_t columns, NumberRow& row) {
  std::array<char*, max_number_columns> cells{};
  if (!std::apply([&](auto&... cell) { return reader.read_row(cell...); }, cells)) return false;
  for (std::size_t i = 0; i < columns; ++i) {
    row[i] = parse_number<double>(cells[i]);
    if (!row[i] && *cells[i] != '\0') throw std::invalid_argument(in_quotes(cells[i]) + " is not a number");
    if (row[i] && !(std::abs(*row[i]) <= 2.0 * largest_number)) row[i].reset();
  }
  return true;
}

}  // namespace

std::vector<std::string> read_headings(const std::filesystem::path& path) {
  std::string line;
  return std::getline(std::ifstream(path), line) ? fields_of(line) : std::vector<std::string>();
}

void read_number_rows(const std::filesystem::path& path, const std::vector<std::string>& columns,
                      const std::function<void(const NumberRow&)>& take) {
  if (!exists(path) || file_size(path) == 0) return;
  Reader reader(path.string());
  try {
    read_header(reader, columns, {path.string(), 1});
    for (NumberRow row; read_row(reader, columns.size(), row);) take(row);
  } catch (const InputError&) {
    throw;
  } catch (const std::exception& fault) {
    const Place place{path.string(), static_cast<int>(reader.get_file_line())};
    if (reader.next_line() != nullptr) throw InputError(place, std::string("damaged row: ") + fault.what());
  }
}

}  // namespace gparcade
