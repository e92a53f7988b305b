#include "games/snake/agents.hpp"

namespace gparcade::snake {
namespace {

using grid::Direction;

/// Up and down the columns from right to left, between the top row and `lowest`.
Direction by_columns(grid::Point at, int width, int lowest) {
  if ((width - at.x) % 2 == 1) return at.y == 0 ? Direction::left : Direction::up;
  return at.y == lowest ? Direction::left : Direction::down;
}

/// To and fro along the rows from the bottom up, leaving the first column free.
Direction by_rows(grid::Point at, const Board& board) {
  if ((board.height - at.y) % 2 == 1) return at.x == board.width - 1 ? Direction::up : Direction::right;
  return at.x == 1 && at.y > 0 ? Direction::up : Direction::left;
}

Direction way_round(const State& state) {
  const Board& board = state.board;
  const grid::Point at = state.position();
  const bool on_bottom = at.y == board.height - 1;
  if (at.x == 0) return on_bottom ? Direction::right : Direction::down;
  if (board.width % 2 == 0 && !on_bottom) return by_columns(at, board.width, board.height - 2);
  if (board.height % 2 == 0 || at.y > 1 || on_bottom) return by_rows(at, board);
  // No tour covers a board with two odd sides. This one leaves out the top left cell, or, to eat there,
  // another.
  if (at == grid::Point{1, 0} && state.apple() == grid::Point{0, 0}) return Direction::left;
  return by_columns(at, board.width, 1);
}

}  // namespace

Action Greedy::operator()(const Situation<Snake>& now) const {
  const auto cost = [&](Action move) {
    return std::pair(now.state.is_fatal(move), now.state.apple_distance_after(move));
  };
  return *std::ranges::min_element(grid::moves, {}, cost);
}

Action Tour::operator()(const Situation<Snake>& now) const {
  return (index_of(way_round(now.state)) - now.state.heading[0]) & 3;
}

}  // namespace gparcade::snake
