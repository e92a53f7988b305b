#pragma once

#include "experiments/config/sweep.hpp"
#include "experiments/evaluate/player.hpp"

namespace gparcade {

/// The level that a player meets, and each other key of play that is not at its default.
Combination conditions_of(const Player& player);

/// The keys of play that were otherwise where the player's program comes from, with their values there.
Combination other_conditions_of(const Player& player);

}  // namespace gparcade
