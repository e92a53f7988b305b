#pragma once

#include "experiments/compare/design.hpp"

namespace gparcade {

/// A comparison before its first run: its variants, and the sentences on its budget and its limits.
Comparison outline_of(const Design& design, int runs_at_once);

}  // namespace gparcade
