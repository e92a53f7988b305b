#pragma once

#include "games/pacman/state.hpp"

namespace gparcade::pacman {

constexpr int peril_horizon = 16;

/// Plays the game's own rules a little way ahead, as a player who knows the ghosts' habits can. Gives 0 if
/// some route that starts this way and never turns back outlives the horizon, and otherwise by how many ticks
/// the best one falls short.
int peril(const State& state, Direction way);

}  // namespace gparcade::pacman
