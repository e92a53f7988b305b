#include "games/gems/route.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "gp/support/vectors.hpp"

namespace gparcade::gems {
namespace {

/// Searches outward from all goals at once, a whole ring of cells at a time, in the rows near the agent.
class RingSearch {
 public:
  RingSearch(const State& state, const Terrain& terrain)
      : agent_(state.agent),
        row_(state.board.row_words()),
        words_(state.board.words()),
        last_row_(state.board.extent().height),
        upright_(terrain.open_to(Direction::up).data()),
        leftward_(terrain.open_to(Direction::left).data()),
        rightward_(terrain.open_to(Direction::right).data()) {
    thread_local std::vector<Word> sets;
    sets.resize(std::max<std::size_t>(sets.size(), 5 * words_));
    for (int next = 0; Word * *set : {&unseen_, &ring_, &next_ring_, &sideways_, &down_or_right_})
      *set = &sets[words_ * next++];
  }

  /// The length of a shortest path, if it keeps within so many rows of the agent's, as one of that length
  /// must.
  std::optional<int> run(int radius, Bits goals, std::span<const int> shunned) {
    const int own_row = word_of(agent_) / row_;
    const int top = std::max(own_row - radius, 1), bottom = std::min(own_row + radius, last_row_);
    // Whole vectors leave no remainder to loop over, and the board has rows to spare for that.
    const int rows = (bottom - top + 4) / 4 * 4;
    first_ = std::min(top * row_, words_ - (rows + 1) * row_);
    end_ = first_ + rows * row_;
    begin(goals, shunned);
    for (int steps = 1; steps <= radius && widen(ring_, next_ring_, unseen_, sideways_, down_or_right_);
         ++steps) {
      if ((unseen_[word_of(agent_)] & bit_of(agent_)) == 0) return steps;
      std::swap(ring_, next_ring_);
    }
    return std::nullopt;
  }

  /// For a cell of the path.
  Direction way_from(int cell) const {
    const auto marked = [&](const Word* set) { return (set[word_of(cell)] & bit_of(cell)) != 0; };
    return grid::directions[(marked(sideways_) ? 1 : 0) + (marked(down_or_right_) ? 2 : 0)];
  }

 private:
  void begin(Bits goals, std::span<const int> shunned) {
    for (Word* ring : {ring_, next_ring_})
      for (int word = 0; word < row_; ++word) ring[first_ - 1 - word] = ring[end_ + word] = 0;
    divide(goals.data(), ring_, unseen_);
    const auto take_out = [&](int cell) {
      ring_[word_of(cell)] &= ~bit_of(cell);
      unseen_[word_of(cell)] &= ~bit_of(cell);
    };
    std::ranges::for_each(shunned, take_out);
    take_out(agent_);
    unseen_[word_of(agent_)] |= bit_of(agent_);
  }

  // With outputs that cannot overlap the inputs, the compiler makes vector code of the next two.
  void divide(const Word* goals, Word* __restrict ring, Word* __restrict unseen) const {
    for (std::ptrdiff_t word = first_, end = end_; word < end; ++word) {
      const Word open = leftward_[word] | rightward_[word];
      ring[word] = open & goals[word];
      unseen[word] = open & ~goals[word];
    }
  }

  /// Finds the unseen cells from which one step leads into the ring, and that step. False if there are none.
  bool widen(const Word* ring, Word* __restrict next_ring, Word* __restrict unseen, Word* __restrict sideways,
             Word* __restrict down_or_right) const {
    constexpr int last_bit = word_bits - 1;
    const std::ptrdiff_t row = row_;
    Word grown = 0;
    for (std::ptrdiff_t word = first_, end = end_; word < end; ++word) {
      const auto ring_in = [&](const Word* open, std::ptrdiff_t offset) {
        return ring[word + offset] & open[word + offset];
      };
      const Word go_left = ring_in(leftward_, 0) << 1 | ring_in(leftward_, -1) >> last_bit;
      const Word go_right = ring_in(rightward_, 0) >> 1 | ring_in(rightward_, 1) << last_bit;
      const Word go_up = ring_in(upright_, -row), go_down = ring_in(upright_, row);
      const Word found = (go_left | go_right | go_up | go_down) & unseen[word];
      sideways[word] = (sideways[word] & ~found) | (found & (go_left | go_right));
      down_or_right[word] = (down_or_right[word] & ~found) | (found & (go_right | ~(go_left | go_up)));
      unseen[word] ^= found;
      next_ring[word] = found;
      grown |= found;
    }
    return grown != 0;
  }

  int agent_;
  int row_;  ///< In words.
  int words_;
  int last_row_;
  int first_ = 0;  ///< With `end_`, the words that are searched.
  int end_ = 0;
  const Word *upright_, *leftward_, *rightward_;
  Word *unseen_ = nullptr, *ring_ = nullptr, *next_ring_ = nullptr;
  Word *sideways_ = nullptr,
       *down_or_right_ = nullptr;  ///< The two bits of the Direction to take from a cell.
};

}  // namespace

bool Route::plan(const State& state, Terrain& terrain, Bits goals, std::span<const int> shunned) {
  constexpr int near = 3, anywhere = INT_MAX / 2;
  forget();
  // A search that fails is the longest of all.
  if (terrain.is_known_to_miss(state, goals)) return false;
  RingSearch search(state, terrain);
  const auto within = [&](int radius) {
    return run_with(widest_vectors(), [&] { return search.run(radius, goals, shunned); });
  };
  std::optional<int> distance = within(near);
  if (!distance && !terrain.reaches(state, goals)) return false;
  for (int radius = 4 * near; !distance && 2 * radius < state.board.extent().height; radius *= 4)
    distance = within(radius);
  if (!distance) distance = within(anywhere);
  if (!distance) return false;

  steps_.resize(*distance);
  taken_ = 0;
  goal_ = expected_ = state.agent;
  for (Direction& step : steps_) goal_ += state.board.stride(step = search.way_from(goal_));
  goal_kind_ = state.board[goal_];
  return true;
}

std::optional<Direction> Route::next_step(const State& state) {
  if (goal_ == nowhere || taken_ == steps_.size() || state.agent != expected_ ||
      state.board[goal_] != goal_kind_)
    return std::nullopt;
  const Direction way = steps_[taken_];
  if (destination(state, way) == state.agent) return std::nullopt;
  ++taken_;
  expected_ += state.board.stride(way);
  return way;
}

}  // namespace gparcade::gems
