#pragma once

#include "experiments/experiment.hpp"

namespace gparcade {

/// Throws InputError if this process's share of the populations cannot fit in the memory that it may use.
void reject_if_too_large(const Experiment& experiment, int processes = 1);

}  // namespace gparcade
