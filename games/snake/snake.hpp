#pragma once

#include "games/snake/room.hpp"
#include "gp/game/game.hpp"

namespace gparcade {
class Batch;
}

namespace gparcade::snake {

struct Snake : grid::Steered {
  static constexpr auto name = "snake";
  static constexpr auto summary = "eat apples and grow until the board is full, without hitting anything";
  static constexpr auto trace_columns = "x,y,score,status";
  using State = snake::State;
  using Memory = Surveyor;
  static constexpr NotesBy notes_by = NotesBy::actions;

  explicit Snake(Settings& options);
  static void declare(Table<Snake>& table);
  /// The sensors that are not packed readings.
  static void declare_extended(Table<Snake>& table);

  State start(Seed seed) const;
  bool step(State& state, Action move) const {
    state.advance(0, move);
    return state.settle(0);
  }
  Outcome outcome(const State& state) const { return state.outcome(0); }
  double perfect_score() const { return board.area() - board.start_length; }
  void play_batch(Batch& batch) const;
  static constexpr bool batch_shows_states = true;
  std::string trace_row(const State& state) const;

  void draw(const State& state, Picture& picture) const;
  void declare_controls(Controls& controls) const;
  Action steer(const State& state, const Pad& pad) const;

  Board board;
};

}  // namespace gparcade::snake
