#pragma once

#include <span>

#include "games/gems/rules.hpp"
#include "games/grid/flood.hpp"

namespace gparcade::gems {

/// Where the agent can walk at one moment, as bitboards. Paths lead over empty cells, dirt, gems, keys, open
/// gates and open exits, and sideways through a boulder or nut that has room to give way.
/// It is only a cache: no answer depends on what was asked before.
class Terrain {
 public:
  /// Does nothing if it has already seen this tick.
  void survey(const State& state) {
    if (surveyed_ != state.ticks) survey_anew(state);
  }

  /// The cells that a step in this direction may enter.
  Bits open_to(Direction direction) const {
    return part(direction == Direction::left    ? leftward
                : direction == Direction::right ? rightward
                                                : upright);
  }
  /// All that the agent can get to. It is worked out at most once a tick.
  Bits reach(const State& state);
  /// Whether it can get to one of the cells. This looks no further than it must.
  bool reaches(const State& state, Bits cells);
  /// Whether the reach is already worked out, and holds none of the cells.
  bool is_known_to_miss(const State& state, Bits cells) const {
    return flooded_ == state.ticks && !overlap(part(reached), cells);
  }
  /// Adds `more` to an area that has been flooded, and all that can be walked to from there.
  void flood(Bitboard& area, Bits more) const;

 private:
  enum Part : std::uint8_t { upright, leftward, rightward, reached, part_count };

  Bits part(Part which) const { return {&parts_[which * words_], words_}; }
  std::span<Word> part(Part which) { return {&parts_[which * words_], words_}; }
  grid::Passages passages() const;
  void survey_anew(const State& state);
  template <class Gained>
  bool flood_from_agent(const State& state, Gained gained);

  int surveyed_ = -1;
  int flooded_ = -1;
  int row_words_ = 0;
  std::size_t words_ = 0;
  std::vector<Word> parts_;
};

}  // namespace gparcade::gems
