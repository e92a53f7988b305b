#pragma once

#include <string>
#include <string_view>

namespace gparcade {

/// A user's text as one CSV field, which no spreadsheet takes for a formula.
std::string csv_field(std::string_view text);

}  // namespace gparcade
