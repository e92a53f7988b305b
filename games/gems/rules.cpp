#include "games/gems/rules.hpp"

#include <utility>

#include "games/gems/sweep.hpp"

namespace gparcade::gems {
namespace {

constexpr Kinds open_behind_gate = kinds::ground | kinds::keys | Kinds(Cell::gem, Cell::open_exit);
constexpr Kinds open_to_step = open_behind_gate | Kinds(Cell::falling_gem);

void collect_gem(State& state) {
  state.score += gem_points;
  if (++state.gems == state.gems_required) state.board.wake(Layer::closed_exit);
}

void use_key(Board& board, Cell taken_key) {
  if (const auto its_gate = board.find(gate_of(taken_key))) board.put(*its_gate, opened(gate_of(taken_key)));
}

void push(Board& board, Cell object, int to) {
  board.put(to, board.is_empty(board.below(to)) ? set_falling(object) : object);
}

void move_agent(State& state, Direction direction) {
  const int to = destination(state, direction);
  if (to == state.agent) return;
  Board& board = state.board;
  const Cell met = board[to];
  if (kinds::gems.has(met)) {
    collect_gem(state);
  } else if (kinds::pushable.has(met)) {
    push(board, met, to + board.stride(direction));
  } else if (kinds::keys.has(met)) {
    use_key(board, met);
  } else if (met == Cell::open_exit) {
    state.status = Status::won;
    state.score += state.time_left();
  }
  board.walk(state.agent, to, state.status == Status::won ? Cell::agent_in_exit : Cell::agent);
  state.agent = to;
  ++state.steps;
}

}  // namespace

State::State(const Level& level, Board opening, const Physics& physics)
    : board(std::move(opening)),
      agent(board.find(Cell::agent).value()),
      tick_limit(level.tick_limit),
      gems_required(level.gems_required),
      magic_ticks_left(physics.magic_ticks),
      blob_chance(physics.blob_chance),
      blob_limit(level.extent.cells() * physics.blob_percent / 100) {}

int destination(const State& state, Direction direction) {
  const Board& board = state.board;
  const int next = state.agent + board.stride(direction);
  if (open_to_step.has(board[next])) return next;
  const int behind = next + board.stride(direction);
  const bool sideways = direction == Direction::left || direction == Direction::right;
  if (kinds::pushable.has(board[next]) && sideways && board.is_empty(behind)) return next;
  if (kinds::open_gates.has(board[next]) && open_behind_gate.has(board[behind])) return behind;
  return state.agent;
}

bool advance(State& state, Action action) {
  ++state.ticks;
  if (action != stay) move_agent(state, direction_of(action));
  if (state.status == Status::won) return false;
  if (state.time_left() == 0)
    state.status = Status::timeout;
  else
    sweep(state);
  return state.status == Status::running;
}

}  // namespace gparcade::gems
