#include "games/snake/room.hpp"

#include <bit>
#include "games/grid/bit_rows.hpp"

namespace gparcade::snake {
const Room& Surveyor::room(const State& state, Action move, std::int64_t tick) {
  if (tick == tick_) return rooms_[move];
  if (free_.empty()) begin(state.board);
  const bool follows = tick == tick_ + 1 && flooded_rooms_ == 1;
  const grid::Point old_tail = follows ? body_.back() : grid::Point{};
  catch_up(state, body_.empty() ? state.length(0) : tick - tick_);
  tick_ = tick;
  if (!follows || !follow_room(old_tail)) {
    dry_ = free_;
    flooded_rooms_ = wet_cells_ = 0;
  }
  survey(state);
  return rooms_[move];
}

Surveyor::Bits Surveyor::bit_at(grid::Point at) const {
  return {(at.y + 1) * row_words_ + (at.x >> 6) + 1, std::uint64_t{1} << (at.x & 63)};
}

bool Surveyor::is_dry(grid::Point at) const { return (dry_[bit_at(at).word] & bit_at(at).mask) != 0; }

bool Surveyor::is_wet(grid::Point at) const {
  const auto [word, mask] = bit_at(at);
  return (free_[word] & ~dry_[word] & mask) != 0;
}

int Surveyor::wet_beside(grid::Point at) const {
  int count = 0;
  for (const grid::Direction way : grid::directions) count += int{is_wet(at + offset_of(way))};
  return count;
}

void Surveyor::begin(const Board& board) {
  row_words_ = (board.width + 63) / 64 + 1;
  free_.resize((board.height + 2) * row_words_ + 1);
  for (int y = 0; y < board.height; ++y)
    for (int x = 0; x < board.width; x += 64)
      free_[bit_at({x, y}).word] = ~std::uint64_t{0} >> std::max(x + 64 - board.width, 0);
}

void Surveyor::catch_up(const State& state, std::int64_t moves) {
  const int fresh = static_cast<int>(std::min<std::int64_t>(moves, state.length(0)));
  const auto flip = [&](grid::Point at) { free_[bit_at(at).word] ^= bit_at(at).mask; };
  for (; std::ssize(body_) + fresh > state.length(0); body_.pop_back()) flip(body_.back());
  for (int i = 0; i < fresh; ++i) body_.emplace_front();
  auto place = body_.begin();
  state.trace_body(0, fresh, [&](int cell) { flip(*place++ = state.point_of(0, cell)); });
}

/// False if the wet cells beside a place are all joined around its corners.
bool Surveyor::cuts_room(grid::Point at) const {
  int parts = 0;
  for (const grid::Direction way : grid::directions) {
    const grid::Point side = at + offset_of(way), turn = offset_of(left_of(way));
    parts += int{is_wet(side)} & ~(int{is_wet(side + turn)} & int{is_wet(at + turn)});
  }
  return parts != 1;
}

/// The head has entered the one flooded room. False if that may have cut it in two.
bool Surveyor::follow_room(grid::Point old_tail) {
  if (body_.front() == old_tail) return false;
  const Bits vacated = bit_at(old_tail);
  dry_[vacated.word] |= free_[vacated.word] & vacated.mask;
  if (cuts_room(body_.front())) return false;
  --wet_cells_;
  if (wet_beside(old_tail) > 0) wet_cells_ += flood(vacated);
  return true;
}

void Surveyor::survey(const State& state) {
  const auto entrance = [&](Action move) { return body_.front() + state.offset_after(move); };
  for (const Action move : grid::moves) rooms_[move] = {0, entrance(move) == body_.back()};
  int cells_before = 0, beside_tail_before = 0;
  const auto note_latest_room = [&] {
    const int beside_tail = wet_beside(body_.back());
    const Room room{wet_cells_ - cells_before, beside_tail > beside_tail_before};
    cells_before = wet_cells_;
    beside_tail_before = beside_tail;
    for (const Action move : grid::moves)
      if (rooms_[move].cells == 0 && is_wet(entrance(move))) rooms_[move] = room;
  };
  if (flooded_rooms_ > 0) note_latest_room();
  for (const Action move : grid::moves) {
    if (!is_dry(entrance(move))) continue;
    wet_cells_ += flood(bit_at(entrance(move)));
    ++flooded_rooms_;
    note_latest_room();
  }
}

int Surveyor::flood(Bits from) {
  int cells = 0;
  for (springs_.assign(1, from); !springs_.empty();) {
    const auto [word, mask] = springs_.back();
    springs_.pop_back();
    const std::uint64_t open = dry_[word], seeds = mask & open;
    const std::uint64_t wet = grid::fill_rightward(seeds, open) | grid::fill_leftward(seeds, open);
    dry_[word] ^= wet;
    cells += std::popcount(wet);
    const auto spill = [&](int to, std::uint64_t bits) {
      if ((dry_[to] & bits) != 0) springs_.push_back({to, bits});
    };
    spill(word - row_words_, wet);
    spill(word + row_words_, wet);
    spill(word - 1, wet << 63);
    spill(word + 1, wet >> 63);
  }
  return cells;
}

}  // namespace gparcade::snake
