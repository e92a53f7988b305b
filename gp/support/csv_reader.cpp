#include "gp/support/csv_reader.hpp"

#include <algorithm>

namespace gparcade {

std::optional<CsvReader::Row> CsvReader::next() {
  while (!rest_.empty()) {
    last_ = rest_.substr(0, length_of_row());
    rest_.remove_prefix(std::min(rest_.size(), last_.size() + 1));
    Row row{line_, fields_of(last_, separators_)};
    line_ += 1 + static_cast<int>(std::ranges::count(last_, '\n'));
    if (!std::ranges::all_of(row.fields, &std::string::empty)) return row;
  }
  return std::nullopt;
}

void CsvReader::take_as_header() {
  std::string used = separators_;
  std::erase_if(used, [&](char separator) { return fields_of(last_, {&separator, 1}).size() < 2; });
  if (!used.empty()) separators_ = used;
}

std::size_t CsvReader::length_of_row() const {
  // A quote opens only at the start of a field, or straight after one that closes, where it doubles it.
  bool may_open = true;
  for (std::size_t at = 0; at < rest_.size(); ++at) {
    const char letter = rest_[at];
    if (letter == '\n') return at;
    if (letter == '"' && may_open) {
      at = rest_.find('"', at + 1);
      if (at == std::string_view::npos) file_.reject(line_, "a quote opens in this row, and never closes");
    } else if (letter != ' ') {
      may_open = separators_.find(letter) != std::string::npos;
    }
  }
  return rest_.size();
}

}  // namespace gparcade
