#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <vector>

#include "games/snake/state.hpp"

namespace gparcade::snake {

/// The free cells that are joined to the cell that a move leads to, as the board stands.
struct Room {
  int cells = 0;          ///< None if the move leads to a danger.
  bool has_tail = false;  ///< One of them is beside the tail, or the move leads onto the tail.
};

/// Measures rooms by flood fill, 64 cells at a time. It follows one episode, and on most ticks only adjusts
/// the room of the tick before.
class Surveyor {
 public:
  const Room& room(const State& state, Action move, std::int64_t tick);

 private:
  struct Bits {
    int word = 0;
    std::uint64_t mask = 0;
  };

  Bits bit_at(grid::Point at) const;
  bool is_dry(grid::Point at) const;
  bool is_wet(grid::Point at) const;
  int wet_beside(grid::Point at) const;
  void begin(const Board& board);
  void catch_up(const State& state, std::int64_t moves);
  bool cuts_room(grid::Point at) const;
  bool follow_room(grid::Point old_tail);
  void survey(const State& state);
  int flood(Bits from);

  std::int64_t tick_ = -1;
  std::array<Room, 4> rooms_;  ///< For each move.
  int flooded_rooms_ = 0;
  int wet_cells_ = 0;
  int row_words_ = 0;
  std::deque<grid::Point> body_;  ///< From head to tail.
  std::vector<std::uint64_t>
      free_;  ///< Rows of bits, with an empty word between them and an empty row at each end.
  std::vector<std::uint64_t> dry_;  ///< The free cells that no flood has reached; the others are wet.
  std::vector<Bits> springs_;
};

}  // namespace gparcade::snake
