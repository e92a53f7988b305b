#include "games/gems/route.hpp"

namespace gparcade::gems {

bool Route::plan(const State& state, const Terrain& terrain, Bits goals, Bits shunned) {
  forget();
  const Board& board = state.board;
  const Bits leftward = terrain.open_to(Direction::left), rightward = terrain.open_to(Direction::right);
  board.compute(unseen_, [&](int word) { return (leftward[word] | rightward[word]) & ~shunned[word]; });
  board.compute(ring_, [&](int word) { return goals[word] & unseen_[word]; });
  ring_[word_of(state.agent)] &= ~bit_of(state.agent);
  board.compute(unseen_, [&](int word) { return unseen_[word] & ~ring_[word]; });
  add(unseen_, state.agent);
  for (Bitboard* set : {&next_ring_, &sideways_, &down_or_right_}) set->assign(board.words(), 0);

  const auto occupied = [](Word bits) { return bits != 0; };
  int first = static_cast<int>(std::find_if(ring_.begin(), ring_.end(), occupied) - ring_.begin());
  int end = static_cast<int>(ring_.rend() - std::find_if(ring_.rbegin(), ring_.rend(), occupied));
  const int row_words = board.row_words();
  int distance = 0;
  for (; holds(unseen_, state.agent); ++distance) {
    first = std::max(first - row_words, row_words);
    end = std::min(end + row_words, board.words() - row_words);
    if (!widen(terrain, first, end, row_words)) return false;
  }

  for (goal_ = state.agent; distance > 0; --distance) goal_ += board.stride(way_from(goal_));
  goal_kind_ = board[goal_];
  expected_ = state.agent;
  return true;
}

bool Route::widen(const Terrain& terrain, int first_word, int end_word, int row_words) {
  const Bits walkable = terrain.open_to(Direction::up), leftward = terrain.open_to(Direction::left),
             rightward = terrain.open_to(Direction::right);
  constexpr int last_bit = word_bits - 1;
  Word grown = 0;
  for (int word = first_word; word < end_word; ++word) {
    const auto ring_in = [&](Bits open, int offset) { return ring_[word + offset] & open[word + offset]; };
    const Word go_left = ring_in(leftward, 0) << 1 | ring_in(leftward, -1) >> last_bit;
    const Word go_right = ring_in(rightward, 0) >> 1 | ring_in(rightward, 1) << last_bit;
    const Word go_up = ring_in(walkable, -row_words), go_down = ring_in(walkable, row_words);
    const Word sideways = go_left | go_right;
    const Word found = (sideways | go_up | go_down) & unseen_[word];
    sideways_[word] |= found & sideways;
    down_or_right_[word] |= found & (go_right | ~(go_left | go_up));
    unseen_[word] ^= found;
    next_ring_[word] = found;
    grown |= found;
  }
  ring_.swap(next_ring_);
  return grown != 0;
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
