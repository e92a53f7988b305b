#pragma once

#include <string>
#include <vector>

namespace gparcade {

using TableRow = std::vector<std::string>;

/// Rows in columns for a terminal. The first `text_columns` are flush left, and the others flush right.
/// The first row is the heading, and a column with nothing under its heading is left out.
std::string aligned(const std::vector<TableRow>& rows, std::size_t text_columns = 1);

}  // namespace gparcade
