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
         board.is_near(cell, Layer::bomb, two_steps_and_a_blast);
}

}  // namespace

bool Guard::is_safe(const State& state, Action action) {
  const int cell = action == stay ? state.agent : destination(state, direction_of(action));
  return !is_exposed(state.board, cell) || survives(state, action);
}

bool Guard::survives(const State& state, Action action) {
  next_ = state;
  // With the game's own stream, the guard would foresee what blobs and oranges do.
  next_.random = Random(state.ticks, Purpose::agent);
  if (!advance(next_, action)) return next_.status != Status::dead;
  for (Action then = stay; then < action_count; ++then) {
    after_ = next_;
    advance(after_, then);
    if (after_.status != Status::dead) return true;
  }
  return false;
}

Action Guard::safest(const State& state, Action wanted) {
  if (is_safe(state, wanted)) return wanted;
  for (Action other = stay; other < action_count; ++other)
    if (other != wanted && is_safe(state, other)) return other;
  return wanted;
}

}  // namespace gparcade::gems
