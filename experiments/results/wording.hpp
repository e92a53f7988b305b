#pragma once

#include "experiments/results/comparison.hpp"

namespace gparcade {

/// For a person: the budget, a table of the variants, the tests, and what can be concluded.
std::string comparison_text(const Comparison& comparison);

}  // namespace gparcade
