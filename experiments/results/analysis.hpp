#pragma once

#include "experiments/results/comparison.hpp"

namespace gparcade {

/// Fills in the summaries and the pairs from the variants' runs.
void analyse(Comparison& comparison);

}  // namespace gparcade
