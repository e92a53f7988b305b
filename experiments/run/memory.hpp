#pragma once

#include "experiments/setup/experiment.hpp"
#include "gp/evolve/islands/carrier.hpp"

namespace gparcade {

/// Throws InputError if this process's share of the populations cannot fit in its share of the node's memory.
void reject_if_too_large(const Experiment& experiment, const Carrier& processes = Carrier::alone());

/// The same, and also for the episodes' first states, which a run keeps, each with its generated level.
/// Gives how many such runs can share the memory. This watches the heap, so no other thread may be at work.
int check_memory(const Experiment& experiment, const Carrier& processes = Carrier::alone());

}  // namespace gparcade
