#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "experiments/statistics/intervals.hpp"
#include "gp/support/counted.hpp"

namespace gparcade {

/// A user's text as one CSV field, which no spreadsheet takes for a formula.
std::string csv_field(std::string_view text);

using TableRow = std::vector<std::string>;

/// Rows in columns for a terminal. The first `text_columns` are flush left, and the others flush right.
/// The first row is the heading, and a column with nothing under its heading is left out.
std::string aligned(const std::vector<TableRow>& rows, std::size_t text_columns = 1);

// Numbers as people read them. What is absent gives no text.
std::string figure(std::optional<double> number);
std::string figure(const std::optional<Interval>& interval);
std::string percent(std::optional<double> share);
std::string percent(const std::optional<Interval>& interval);
/// Such as "950", "12.3 k" or "1.5 G".
std::string amount(double count);

}  // namespace gparcade
