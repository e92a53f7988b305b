#include "games/gems/guard.hpp"

namespace gparcade::gems {
namespace {

/// False where nothing can harm an agent that goes to `cell` and waits there for a tick.
bool is_exposed(const Board& board, int cell) {
  const int over = board.above(cell);
  if (kinds::falling.has(board[over])) return true;
  if (Kinds(Cell::empty, Cell::agent).has(board[over]) &&
      (kinds::loose | kinds::magic_walls).has(board[board.above(over)]))
    return true;
  constexpr int two_steps_and_a_blast = 3;
  return board.is_near(cell, Layer::creature, two_steps_and_a_blast) ||
         (board.has_had_bombs() && board.is_near(cell, Layer::bomb, two_steps_and_a_blast));
}

bool survives(const State& state, Action action) {
  thread_local State next, after;
  const auto play_first_tick = [&] {
    next = state;
    // With the game's own stream, the guard would foresee what blobs and oranges do.
    next.random = Random(state.ticks, Purpose::agent);
    return advance(next, action);
  };
  if (!play_first_tick()) return next.status != Status::dead;
  // Waiting is mostly safe, and then one copy is enough.
  advance(next, stay);
  if (next.status != Status::dead) return true;
  play_first_tick();
  for (Action then = stay + 1; then < action_count; ++then) {
    if (destination(next, direction_of(then)) == next.agent) continue;
    after = next;
    advance(after, then);
    if (after.status != Status::dead) return true;
  }
  return false;
}

}  // namespace

bool is_safe(const State& state, Action action) {
  const int cell = action == stay ? state.agent : destination(state, direction_of(action));
  return !is_exposed(state.board, cell) || survives(state, action);
}

Action safest(const State& state, Action wanted) {
  if (is_safe(state, wanted)) return wanted;
  for (Action other = stay; other < action_count; ++other)
    if (other != wanted && is_safe(state, other)) return other;
  return wanted;
}

}  // namespace gparcade::gems
