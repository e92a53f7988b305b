#pragma once

#include "gp/evolve/init/growth.hpp"

namespace gparcade {

/// Luke's PTC2: puts functions in random open places until the tree will have about `nodes` nodes, and then
/// closes the rest with terminals. False if the program outgrew its limit.
bool grow_to_size(const Grower& grower, Type type, int nodes);

}  // namespace gparcade
