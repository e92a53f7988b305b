#pragma once

#include "experiments/experiment.hpp"

namespace gparcade {

/// Throws InputError if this process's share of the populations cannot fit in the memory that it may use.
void reject_if_too_large(const Experiment& experiment, int processes = 1);

/// The same for the episodes' first states, which a run keeps, each with its generated level.
/// This watches the heap, so no other thread may be at work.
void reject_if_levels_too_large(const Experiment& experiment);

/// How many such runs can share the memory: at least one. This watches the heap too.
int runs_that_fit(const Experiment& experiment);

}  // namespace gparcade
