#pragma once

#include <vector>

#include "games/platformer/rules/level.hpp"

namespace gparcade::platformer {

/// What the player can get to from the start, with no enemies and no clock. Each find is proved by moves
/// of the real physics. The search tries no wall jumps and breaks no bricks, so it may miss more.
struct Reach {
  bool exit = false;
  std::vector<Rows> cells;  ///< Coins that were collected, and blocks struck from below.

  bool has(Cell place) const { return (cells[place.column] & row_bit(place.row)) != 0; }
};

Reach explore(const Level& level);

/// Takes out each coin, brick and question block that is out of reach. False if the exit then is.
bool keep_reachable(Level& level);

}  // namespace gparcade::platformer
