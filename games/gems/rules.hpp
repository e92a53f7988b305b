#pragma once

#include "games/gems/board.hpp"
#include "gp/program/moment.hpp"
#include "gp/support/random.hpp"

namespace gparcade::gems {

/// Actions are numbered as in OpenSpiel: wait, up, right, down, left.
constexpr Action stay = 0;
constexpr int action_count = 5;
constexpr Direction direction_of(Action move) { return static_cast<Direction>((action_count - move) & 3); }
constexpr Action action_of(Direction direction) { return 1 + (-grid::index_of(direction) & 3); }

constexpr int gem_points = 10;

struct Physics {
  int magic_ticks = 140;
  int blob_chance = 20;  ///< In 256.
  int blob_percent = 16;
};

enum class Status : std::uint8_t { running, won, dead, timeout };

struct State {
  State() = default;
  explicit State(const Level& level, const Physics& physics = {}) : State(level, Board(level), physics) {}
  State(const Level& level, Board opening, const Physics& physics);

  int time_left() const { return tick_limit - ticks; }
  bool has_enough_gems() const { return gems >= gems_required; }

  Board board;
  int agent = 0;  ///< Its cell; after its death, the last one.
  Status status = Status::running;
  Cell killer = Cell::empty;  ///< What fell on the agent, or blew up beside it.
  int ticks = 0;
  int steps = 0;
  int tick_limit = 0;
  int gems = 0;
  int gems_required = 0;
  int score = 0;
  int magic_ticks_left = 0;
  bool magic_on = false;
  int blob_chance = 0;
  int blob_limit = 0;
  Cell blob_fate = Cell::blob;  ///< What blobs turn into, once that is decided.
  Random random;
};

/// Plays one tick. False once the game is over.
bool advance(State& state, Action action);

/// Where a move would take the agent: its own cell if the way is blocked.
int destination(const State& state, Direction direction);

}  // namespace gparcade::gems
