#pragma once

#include "gp/game/measure_formula.hpp"

namespace gparcade {

// Any fault throws InputError, with the key's place and the column in the formula.

/// Declares a key that holds one formula. Null gives nothing.
std::optional<MeasureFormula> read_formula(Settings& settings, std::string_view key, const Manual& manual,
                                           std::string_view help);
/// Declares a key that holds a list of formulas. Null gives none.
std::vector<MeasureFormula> read_formulas(Settings& settings, std::string_view key, const Manual& manual,
                                          std::string_view help);
/// The formulas of a text, with commas between them. Messages name the key.
std::vector<MeasureFormula> parse_formulas(std::string_view text, const std::vector<NamedMeasure>& measures,
                                           const Place& place, std::string_view key);

}  // namespace gparcade
