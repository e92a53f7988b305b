#pragma once

#include "games/snake/rules.hpp"
#include "gp/game/game.hpp"

namespace gparcade {
class Batch;
}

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
  grid::Point apple() const { return position() + grid::Point{to_apple_x[0], to_apple_y[0]}; }
  /// From head to tail.
  std::vector<grid::Point> body() const;
  /// The cell that a move leads to.
  int cell_after(Action move) const { return head[0] + board.step(grid::turned(heading[0], move)); }
};

struct Snake : grid::Steered {
  static constexpr auto name = "snake";
  static constexpr auto summary = "eat apples and grow until the board is full, without hitting anything";
  static constexpr auto trace_columns = "x,y,score,status";
  using State = snake::State;

  explicit Snake(Settings& options);
  static void declare(Table<Snake>& table);

  State start(Seed seed) const;
  bool step(State& state, Action move) const {
    state.advance(0, move);
    return state.settle(0);
  }
  Outcome outcome(const State& state) const { return state.outcome(0); }
  void play_batch(Batch& batch) const;
  std::string trace_row(const State& state) const;

  void draw(const State& state, Picture& picture) const;
  void declare_controls(Controls& controls) const;
  Action steer(const State& state, const Pad& pad) const;

  Board board;
};

}  // namespace gparcade::snake
