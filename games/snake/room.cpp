#include "games/snake/room.hpp"

#include <bit>

namespace gparcade::snake {
namespace {

/// The whole runs of set bits in `open` that hold one of the `seeds`.
std::uint64_t runs_through(std::uint64_t seeds, std::uint64_t open) {
  seeds |= ((open + seeds) ^ open) & open;
  for (int reach = 1; reach < 64; reach *= 2) {
    seeds |= seeds >> reach & open;
    open &= open >> reach;
  }
  return seeds;
}

}  // namespace

const Room& Surveyor::room(const State& state, Action move, std::int64_t tick) {
  if (tick != tick_) {
    if (free_.empty()) begin(state.board);
    catch_up(state, body_.empty() ? state.length(0) : tick - tick_);
    tick_ = tick;
    survey(state);
  }
  return rooms_[move];
}

Surveyor::Bits Surveyor::bit_at(grid::Point at) const {
  return {(at.y + 1) * row_words_ + (at.x >> 6) + 1, std::uint64_t{1} << (at.x & 63)};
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

void Surveyor::survey(const State& state) {
  dry_ = free_;
  const auto is_dry = [&](grid::Point at) { return (dry_[bit_at(at).word] & bit_at(at).mask) != 0; };
  const auto dry_beside_tail = [&] {
    return std::ranges::count_if(grid::directions,
                                 [&](grid::Direction way) { return is_dry(body_.back() + offset_of(way)); });
  };
  std::array<grid::Point, 4> entrances;
  for (const Action move : grid::moves) {
    entrances[move] = body_.front() + state.offset_after(move);
    rooms_[move] = {0, entrances[move] == body_.back()};
  }
  for (const Action move : grid::moves) {
    if (!is_dry(entrances[move])) continue;
    std::array<bool, 4> was_dry{};
    for (const Action other : grid::moves) was_dry[other] = is_dry(entrances[other]);
    const auto before = dry_beside_tail();
    const Room room{flood(bit_at(entrances[move])), dry_beside_tail() < before};
    for (const Action other : grid::moves)
      if (was_dry[other] && !is_dry(entrances[other])) rooms_[other] = room;
  }
}

int Surveyor::flood(Bits from) {
  int cells = 0;
  for (springs_.assign(1, from); !springs_.empty();) {
    const auto [word, mask] = springs_.back();
    springs_.pop_back();
    const std::uint64_t wet = runs_through(mask & dry_[word], dry_[word]);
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
