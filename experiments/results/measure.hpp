#pragma once

#include "gp/game/measure_formula.hpp"
#include "gp/play/arena.hpp"

namespace gparcade {

/// The formula of the key `compare.measure`, which is the score if that is null. Its text is its name in
/// results.
MeasureFormula compared_measure(const Value& given, const Arena& arena);

}  // namespace gparcade
