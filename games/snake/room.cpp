#include "games/snake/room.hpp"

#include <algorithm>
#include <bit>

#include "games/grid/flood.hpp"

namespace gparcade::snake {
namespace {

constexpr int word_of(int cell) { return cell >> 6; }
constexpr std::uint64_t bit_of(int cell) { return std::uint64_t{1} << (cell & 63); }

// The 3 x 3 cells around a place are nine bits, in reading order.
constexpr unsigned place_of(grid::Point offset) { return 1U << (4 + 3 * offset.y + offset.x); }
constexpr std::array<unsigned, 4> side_of = [] {
  std::array<unsigned, 4> sides{};
  for (const grid::Direction way : grid::directions) sides[index_of(way)] = place_of(offset_of(way));
  return sides;
}();
constexpr unsigned all_sides = side_of[0] | side_of[1] | side_of[2] | side_of[3];

/// For each set of wet cells around a place: whether those beside it are all joined around its corners.
constexpr std::array<bool, 512> stays_joined = [] {
  std::array<bool, 512> joined{};
  for (unsigned wet = 0; wet < joined.size(); ++wet) {
    int parts = 0;
    for (const grid::Direction way : grid::directions) {
      const grid::Point side = offset_of(way), turn = offset_of(left_of(way));
      const unsigned onward = place_of(side + turn) | place_of(turn);
      parts += (wet & place_of(side)) != 0 && (wet & onward) != onward ? 1 : 0;
    }
    joined[wet] = parts == 1;
  }
  return joined;
}();

}  // namespace

inline unsigned Surveyor::around(std::span<const std::uint64_t> cells, int cell) const {
  const auto three_from = [&](int first) {
    const std::uint64_t* words = &cells[word_of(first)];
    std::uint64_t bits = words[0] >> (first & 63);
    if ((first & 63) > 61) [[unlikely]]
      bits |= words[1] << (-first & 63);
    return static_cast<unsigned>(bits & 7);
  };
  const int row = 64 * row_words_;
  return three_from(cell - 1 - row) | three_from(cell - 1) << 3 | three_from(cell - 1 + row) << 6;
}

void Surveyor::begin(const Board& board) {
  row_words_ = word_of(board.width + 1) + 1;
  bits_.resize(2 * (board.height + 2) * row_words_);
  body_.resize(std::bit_ceil<unsigned>(board.area()));
  for (int x = 1; x <= board.width; ++x) free()[row_words_ + word_of(x)] |= bit_of(x);
  for (int y = 2; y <= board.height; ++y)
    std::copy_n(&free()[row_words_], row_words_, &free()[y * row_words_]);
}

inline void Surveyor::catch_up(const State& state, std::int64_t moves) {
  const int fresh = static_cast<int>(std::min<std::int64_t>(moves, state.length(0)));
  const auto flip = [&](int cell) { bits_[word_of(cell)] ^= bit_of(cell); };
  for (; length_ + fresh > state.length(0); --length_) flip(body(length_ - 1));
  const bool one_step = fresh == 1 && moves == 1 && tick_ >= 0;
  const int old_head = body(0);
  head_ += fresh;
  length_ += fresh;
  if (one_step) return flip(body(0) = old_head + step(state.heading[0]));
  int from_head = 0;
  state.trace_body(0, fresh, [&](int cell) {
    const auto [x, y] = state.point_of(0, cell);
    flip(body(from_head++) = (y + 1) * 64 * row_words_ + x + 1);
  });
}

/// The head has entered the one flooded room. False if that may have cut it in two.
inline bool Surveyor::follow_room(int old_tail) {
  const int head = body(0);
  if (head == old_tail) return false;
  wet()[word_of(head)] &= ~bit_of(head);
  if (!stays_joined[around(wet(), head)]) return false;
  --wet_cells_;
  const unsigned open = around(free(), old_tail), flooded = around(wet(), old_tail);
  if ((open & place_of({})) == 0 || (flooded & all_sides) == 0) return true;
  if (((open ^ flooded) & all_sides) != 0) {
    wet_cells_ += flood(old_tail);
  } else {
    wet()[word_of(old_tail)] |= bit_of(old_tail);
    ++wet_cells_;
  }
  return true;
}

inline void Surveyor::measure_rooms(int heading) {
  const int head = body(0), tail = body(length_ - 1);
  const unsigned open = around(free(), head);
  unsigned wet_before = 0, beside_tail_before = 0;
  int cells_before = 0;
  const auto note_latest_room = [&] {
    const unsigned wet_now = around(wet(), head), beside_tail = around(wet(), tail) & all_sides;
    const Room room{wet_cells_ - cells_before, beside_tail != beside_tail_before};
    for (const Action move : grid::moves) {
      const bool leads_there = (wet_now & ~wet_before & side_of[grid::turned(heading, move)]) != 0;
      rooms_[move].cells += room.cells * int{leads_there};
      rooms_[move].has_tail |= room.has_tail & leads_there;
    }
    wet_before = wet_now;
    beside_tail_before = beside_tail;
    cells_before = wet_cells_;
  };

  for (const Action move : grid::moves) rooms_[move] = {0, head + step(grid::turned(heading, move)) == tail};
  if (flooded_rooms_ > 0) note_latest_room();
  const unsigned entrances = open & all_sides & ~side_of[grid::turned(heading, 2)];
  while ((entrances & ~wet_before) != 0) {
    const int place = std::countr_zero(entrances & ~wet_before);
    wet_cells_ += flood(head + (place / 3 - 1) * 64 * row_words_ + place % 3 - 1);
    ++flooded_rooms_;
    note_latest_room();
  }
}

void Surveyor::survey(const State& state, std::int64_t tick) {
  if (tick_ < 0) begin(state.board);
  const bool follows = tick == tick_ + 1 && flooded_rooms_ == 1;
  const int old_tail = body(length_ - 1);
  catch_up(state, tick_ < 0 ? state.length(0) : tick - tick_);
  tick_ = tick;
  if (!follows || !follow_room(old_tail)) {
    std::ranges::fill(wet(), 0);
    flooded_rooms_ = wet_cells_ = 0;
  }
  measure_rooms(state.heading[0]);
}

int Surveyor::flood(int from) {
  int cells = 0;
  grid::Flood water(wet(), {bits_.data(), bits_.data(), bits_.data(), row_words_});
  water.enter(word_of(from), bit_of(from));
  water.run([&](int /*word*/, std::uint64_t gained) {
    cells += grid::count_bits(gained);
    return false;
  });
  return cells;
}

}  // namespace gparcade::snake
