#include "games/gems/route.hpp"

#include "gp/support/vectors.hpp"

namespace gparcade::gems {
namespace {

/// Finds the unseen cells from which one step leads into the ring, and that step. False if there are none.
/// With outputs that cannot overlap the inputs, the compiler makes vector code of this.
bool widen(const Board& board, const Terrain& terrain, Bits ring, Word* __restrict next_ring,
           Word* __restrict unseen, Word* __restrict sideways, Word* __restrict down_or_right) {
  const Bits walkable = terrain.open_to(Direction::up), leftward = terrain.open_to(Direction::left),
             rightward = terrain.open_to(Direction::right);
  constexpr int last_bit = word_bits - 1;
  const std::ptrdiff_t row = board.row_words(), end = board.words() - row;
  Word grown = 0;
  for (std::ptrdiff_t word = row; word < end; ++word) {
    const auto ring_in = [&](Bits open, std::ptrdiff_t offset) {
      return ring[word + offset] & open[word + offset];
    };
    const Word go_left = ring_in(leftward, 0) << 1 | ring_in(leftward, -1) >> last_bit;
    const Word go_right = ring_in(rightward, 0) >> 1 | ring_in(rightward, 1) << last_bit;
    const Word go_up = ring_in(walkable, -row), go_down = ring_in(walkable, row);
    const Word found = (go_left | go_right | go_up | go_down) & unseen[word];
    sideways[word] |= found & (go_left | go_right);
    down_or_right[word] |= found & (go_right | ~(go_left | go_up));
    unseen[word] ^= found;
    next_ring[word] = found;
    grown |= found;
  }
  return grown != 0;
}

}  // namespace

bool Route::plan(const State& state, const Terrain& terrain, Bits goals, Bits shunned) {
  forget();
  // A search that fails is the longest of all.
  if (terrain.is_known_to_miss(state, goals)) return false;
  const Board& board = state.board;
  const Bits leftward = terrain.open_to(Direction::left), rightward = terrain.open_to(Direction::right);
  board.compute(unseen_, [&](int word) { return (leftward[word] | rightward[word]) & ~shunned[word]; });
  board.compute(ring_, [&](int word) { return goals[word] & unseen_[word]; });
  ring_[word_of(state.agent)] &= ~bit_of(state.agent);
  board.compute(unseen_, [&](int word) { return unseen_[word] & ~ring_[word]; });
  add(unseen_, state.agent);
  for (Bitboard* set : {&next_ring_, &sideways_, &down_or_right_}) set->assign(board.words(), 0);

  int distance = 0;
  const bool found = run_with(widest_vectors(), [&] {
    for (; holds(unseen_, state.agent); ++distance, ring_.swap(next_ring_))
      if (!widen(board, terrain, ring_, next_ring_.data(), unseen_.data(), sideways_.data(),
                 down_or_right_.data()))
        return false;
    return true;
  });
  if (!found) return false;

  for (goal_ = state.agent; distance > 0; --distance) goal_ += board.stride(way_from(goal_));
  goal_kind_ = board[goal_];
  expected_ = state.agent;
  return true;
}

Direction Route::way_from(int cell) const {
  return grid::directions[(holds(sideways_, cell) ? 1 : 0) + (holds(down_or_right_, cell) ? 2 : 0)];
}

std::optional<Direction> Route::next_step(const State& state) {
  if (goal_ == nowhere || state.agent != expected_ || state.board[goal_] != goal_kind_) return std::nullopt;
  const Direction way = way_from(state.agent);
  if (destination(state, way) == state.agent) return std::nullopt;
  expected_ += state.board.stride(way);
  return way;
}

}  // namespace gparcade::gems
