#pragma once

#include "games/gems/terrain.hpp"

// What the rating trees' sensors tell of a move. They read the cave as it stands, and play nothing forward.

namespace gparcade::gems {

/// A number for each action.
using Bearings = std::array<int, action_count>;
/// The distance where there is no path.
constexpr int pathless = 999;

/// The steps to the nearest gem or, once it is open, the exit. A cell that loosens a boulder, or lies in a
/// creature's way, counts `toll` more.
Bearings goal_distances(const State& state, Terrain& terrain, int toll);
/// The steps to the dirt that lies nearest to those goals among all that the agent can get to.
Bearings siege_distances(const State& state, Terrain& terrain);

enum class Danger : std::uint8_t {
  none = 0,
  close = 30,  ///< A creature can get beside the cell, or something comes down on it in a pit.
  deadly = 99  ///< A creature is beside it, or something falls right above it.
};
Danger danger_at(const State& state, int cell);
/// The neighbours of the cell that the agent could go on to, other than where it stands.
int ways_on(const State& state, int cell);

}  // namespace gparcade::gems
