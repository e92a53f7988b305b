#pragma once

#include "games/gems/rules.hpp"

namespace gparcade::gems {

/// Where the agent can walk at one moment, as bitboards. Paths lead over empty cells, dirt, gems, keys, open
/// gates and open exits, and sideways through a boulder or nut that has room to give way.
class Terrain {
 public:
  /// Does nothing if it has already seen this tick.
  void survey(const State& state);

  /// The cells that a step in this direction may enter.
  Bits open_to(Direction direction) const {
    return direction == Direction::left ? leftward_ : direction == Direction::right ? rightward_ : walkable_;
  }
  /// All that the agent can get to. It is worked out at most once a tick.
  Bits reach(const State& state);
  /// Whether that is already worked out, and holds none of the cells.
  bool is_known_to_miss(const State& state, Bits cells) const {
    return flooded_ == state.ticks && !overlap(reach_, cells);
  }
  /// Adds to `area` all that can be walked to from it.
  void flood(const Board& board, Bitboard& area) const;

 private:
  bool spread(Bitboard& area, int word, int row_words) const;

  int surveyed_ = -1;
  int flooded_ = -1;
  Bitboard walkable_, leftward_, rightward_, reach_;
};

}  // namespace gparcade::gems
