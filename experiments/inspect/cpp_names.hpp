#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gp/program/language.hpp"

namespace gparcade {

/// `food-ahead` as `FoodAhead`. It begins with a capital, so it is never a keyword.
std::string cpp_identifier(std::string_view name);

/// An identifier for each primitive, by id. No two are the same.
std::vector<std::string> cpp_identifiers(const Language& language);

/// Text that cannot end or continue the comment that holds it.
std::string cpp_comment(std::string_view text);

/// A literal with exactly this value.
std::string cpp_float(float value);

}  // namespace gparcade
