#pragma once

#include "gp/play/fleet.hpp"

namespace gparcade {

/// Plays programs of the batch until none is left, with many episodes in flight. Other `threads` do the
/// same meanwhile. Only with `sensors_are_pure` is a sensor asked where the program might not have asked it.
void play_programs_in_lanes(Batch& batch, std::size_t threads, LaneFleet& fleet, bool sensors_are_pure);

}  // namespace gparcade
