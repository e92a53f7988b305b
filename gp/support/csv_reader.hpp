#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gp/support/text.hpp"

namespace gparcade {

/// Reads a spreadsheet's rows, in which a quoted field may hold line breaks. The file must outlive it.
class CsvReader {
 public:
  struct Row {
    int line = 0;  ///< On which it starts.
    std::vector<std::string> fields;
  };

  explicit CsvReader(const TextFile& file) : file_(file), rest_(file.text) {}

  /// The next row that is not empty. Throws InputError for a quote that is never closed.
  std::optional<Row> next();
  /// Takes the last row as the header: from now on, only the separators that it has part fields.
  void take_as_header();

 private:
  std::size_t length_of_row() const;

  const TextFile& file_;
  std::string_view rest_;
  std::string_view last_;
  std::string separators_{field_separators};
  int line_ = 1;
};

}  // namespace gparcade
