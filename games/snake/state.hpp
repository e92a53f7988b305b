#pragma once

#include "games/snake/rules.hpp"

namespace gparcade::snake {

/// One game of snake.
struct State : Snakes<1> {
  using Snakes::Snakes;

  Status status() const { return lives[0].status; }
  int apples() const { return lives[0].apples; }
  grid::Direction direction() const { return static_cast<grid::Direction>(heading[0]); }
  /// After a crash, the place that the snake ran into, which may be off the board.
  grid::Point position() const { return point_of(0, head[0]); }
  /// Once the game is won, the place of the head.
  grid::Point apple() const { return lives[0].apple; }
  /// From head to tail.
  std::vector<grid::Point> body() const;

  /// The cell that a move leads to.
  int cell_after(Action move) const { return head[0] + board.step(grid::turned(heading[0], move)); }
  grid::Point offset_after(Action move) const {
    return offset_of(grid::directions[grid::turned(heading[0], move)]);
  }
  /// The tail's cell is a danger, but safe to enter: the tail leaves it on the same move.
  bool is_fatal(Action move) const { return entered[cell_after(move)] > tail[0] + 1; }
  int apple_distance_after(Action move) const {
    const grid::Point step = offset_after(move);
    return std::abs(to_apple_x[0] - step.x) + std::abs(to_apple_y[0] - step.y);
  }
};

}  // namespace gparcade::snake
