#pragma once

#include "games/gems/terrain.hpp"

namespace gparcade::gems {

/// A kind of place to walk to.
enum class Goal : std::uint8_t {
  gem,
  exit,
  key,
  dirt,
  prop,      ///< Dirt that holds up a boulder or nut.
  boulder,   ///< A boulder or nut that can be pushed.
  creature,  ///< A cell two steps from a creature.
};

// These two mark the cells that a walk may end in. Each result lasts until the thread's next call.
Bits goals_of_kind(const State& state, Terrain& terrain, Goal goal);
/// The cell itself, or else the cells in the agent's reach that are nearest to it.
Bits goals_nearest_to(const State& state, Terrain& terrain, int cell);

/// The cell at so many percent of the cave's width and height.
int cell_at_percent(const Board& board, grid::Point percent);
/// The member of a layer that is nearest to a cell in a straight line.
std::optional<int> closest(const Board& board, Layer kind, int cell);

}  // namespace gparcade::gems
