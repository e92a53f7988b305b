#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/snake/state.hpp"

namespace gparcade::snake {

/// The free cells that are joined to the cell that a move leads to, as the board stands.
struct Room {
  int cells = 0;          ///< None if the move leads to a danger.
  bool has_tail = false;  ///< One of them is beside the tail, or the move leads onto the tail.
};

/// Measures rooms by flood fill, 64 cells at a time. It follows one episode, and on most ticks only adjusts
/// the room of the tick before. A cell is known by its bit's number, in rows with a wall around them.
class Surveyor {
 public:
  const Room& room(const State& state, Action move, std::int64_t tick) {
    if (tick != tick_) survey(state, tick);
    return rooms_[move];
  }

 private:
  std::span<std::uint64_t> free() { return {bits_.data(), bits_.size() / 2}; }
  /// The free cells that a flood has reached.
  std::span<std::uint64_t> wet() { return std::span(bits_).subspan(bits_.size() / 2); }
  int& body(int from_head) { return body_[(head_ - from_head) & (body_.size() - 1)]; }
  int step(int heading) const { return grid::along(heading, 1, 64 * row_words_); }
  unsigned around(std::span<const std::uint64_t> cells, int cell) const;

  void begin(const Board& board);
  void catch_up(const State& state, std::int64_t moves);
  bool follow_room(int old_tail);
  void survey(const State& state, std::int64_t tick);
  void measure_rooms(int heading);
  int flood(int from);

  std::int64_t tick_ = -1;
  std::array<Room, 4> rooms_;  ///< For each move.
  int flooded_rooms_ = 0;
  int wet_cells_ = 0;
  int row_words_ = 0;
  int length_ = 0;
  std::size_t head_ = 0;
  std::vector<int> body_;  ///< A ring.
  std::vector<std::uint64_t> bits_;
};

}  // namespace gparcade::snake
