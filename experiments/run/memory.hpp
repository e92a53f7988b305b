#pragma once

#include "experiments/setup/experiment.hpp"

namespace gparcade {

/// Throws InputError if this process's share of the populations cannot fit in the memory that it may use.
void reject_if_too_large(const Experiment& experiment, int processes = 1);

/// The same, and also for the episodes' first states, which a run keeps, each with its generated level.
/// Gives how many such runs can share the memory. This watches the heap, so no other thread may be at work.
int check_memory(const Experiment& experiment, int processes = 1);

}  // namespace gparcade
