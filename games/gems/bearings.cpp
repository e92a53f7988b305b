#include "games/gems/bearings.hpp"

#include "games/gems/goals.hpp"
#include "gp/support/vectors.hpp"

namespace gparcade::gems {
namespace {

bool is_walkable(Cell cell) { return (kinds::ground | kinds::gems).has(cell); }

/// Whether the only way on from the cell is down, to a dead end.
bool is_a_pit(const Board& board, int cell) {
  for (; is_walkable(board[cell]); cell = board.below(cell))
    if (is_walkable(board[cell - 1]) || is_walkable(board[cell + 1])) return false;
  return true;
}

Bits goals_of(const State& state) {
  return state.board.layer(state.has_enough_gems() ? Layer::open_exit : Layer::gem);
}

/// The cells whose entering lets a boulder drop or roll, or pushes one.
void mark_loosening(const Board& board, Bitboard& cells) {
  const Bits stones = board.layer(Layer::stone), gems = board.layer(Layer::gem),
             walls = board.layer(Layer::wall), empty = board.layer(Layer::empty);
  const int row = board.row_words();
  thread_local Bitboard perched, beside_perched;
  perched.assign(board.words(), 0);
  beside_perched.assign(board.words(), 0);
  board.compute(perched, [&](int word) {
    return stones[word] & (stones[word + row] | gems[word + row] | walls[word + row]);
  });
  board.compute(beside_perched, [&](int word) { return left_of(perched, word) | right_of(perched, word); });
  board.compute(cells, [&](int word) {
    const Word rolls = (beside_perched[word] & empty[word + row]) | beside_perched[word - row];
    return stones[word] | ((stones[word - row] | rolls) & ~empty[word]);
  });
}

/// Adds the cells that a creature can soon walk to, and those beside them.
void mark_haunts(const Board& board, Bitboard& cells) {
  constexpr int round_a_den = 6;
  const Bits creatures = board.layer(Layer::creature), empty = board.layer(Layer::empty);
  if (!any(creatures)) return;
  thread_local Bitboard haunt, wider;
  haunt.assign(creatures.begin(), creatures.end());
  wider.assign(haunt.size(), 0);
  for (int steps = 0; steps < round_a_den; ++steps, haunt.swap(wider))
    board.compute(wider, [&](int word) { return haunt[word] | (board.beside(haunt, word) & empty[word]); });
  board.compute(cells, [&](int word) { return cells[word] | haunt[word] | board.beside(haunt, word); });
}

/// Dijkstra's search from all goals at once, a ring of cells at a time, until the agent's neighbours are
/// found.
Bearings search_from(Bits goals, Bits tolled, int toll, const State& state, const Terrain& terrain) {
  const Board& board = state.board;
  const int words = board.words(), row = board.row_words(), rings = toll + 2;
  const Bits upright = terrain.open_to(Direction::up), leftward = terrain.open_to(Direction::left),
             rightward = terrain.open_to(Direction::right);
  thread_local Bitboard sets;
  sets.assign(static_cast<std::size_t>(rings + 2) * words, 0);
  Word* __restrict const unseen = &sets[0];
  Word* __restrict const found = &sets[words];
  const auto ring_at = [&](std::uint64_t distance) { return &sets[(2 + distance % rings) * words]; };
  for (int word = row; word < words - row; ++word) {
    unseen[word] = (leftward[word] | rightward[word]) & ~goals[word];
    found[word] = goals[word];
  }

  Bearings bearings;
  bearings.fill(pathless);
  std::array<int, action_count> cells{state.agent};
  for (Action move = stay + 1; move < action_count; ++move)
    cells[move] = destination(state, direction_of(move));
  // A bit for each ring from now on that has cells in it.
  for (std::uint64_t due = 1, distance = 0; due != 0; due >>= 1, ++distance) {
    if ((due & 1) == 0) continue;
    Word *const ring = ring_at(distance), *const later = ring_at(distance + toll), any_tolled = 0,
                any_found = 0;
    for (int word = row; word < words - row; ++word) ring[word] |= found[word] & ~tolled[word];
    for (int word = row; word < words - row; ++word) {
      later[word] |= found[word] & tolled[word];
      any_tolled |= found[word] & tolled[word];
    }
    due |= std::uint64_t{any_tolled != 0} << toll;
    for (Action move = stay; move < action_count; ++move)
      if (holds({found, goals.size()}, cells[move]))
        bearings[move] = static_cast<int>(distance) + (move != stay && holds(tolled, cells[move]) ? toll : 0);
    if (std::ranges::count(bearings, pathless) == 0) break;

    for (int word = row; word < words - row; ++word) {
      const auto in = [&](Bits open, int offset) { return ring[word + offset] & open[word + offset]; };
      found[word] =
          unseen[word] & (in(leftward, 0) << 1 | in(leftward, -1) >> (word_bits - 1) | in(rightward, 0) >> 1 |
                          in(rightward, 1) << (word_bits - 1) | in(upright, -row) | in(upright, row));
      unseen[word] ^= found[word];
      any_found |= found[word];
    }
    due |= std::uint64_t{any_found != 0} << 1;
    std::fill_n(ring, words, 0);
  }
  return bearings;
}

Bearings distances_to(Bits goals, int toll, const State& state, Terrain& terrain) {
  if (!terrain.reaches(state, goals)) return {pathless, pathless, pathless, pathless, pathless};
  terrain.survey(state);
  thread_local Bitboard tolled;
  tolled.assign(state.board.words(), 0);
  return run_with(widest_vectors(), [&] {
    if (toll > 0) {
      mark_loosening(state.board, tolled);
      mark_haunts(state.board, tolled);
    }
    tolled[word_of(state.agent)] &= ~bit_of(state.agent);
    return search_from(goals, tolled, toll, state, terrain);
  });
}

}  // namespace

Bearings goal_distances(const State& state, Terrain& terrain, int toll) {
  return distances_to(goals_of(state), toll, state, terrain);
}

Bearings siege_distances(const State& state, Terrain& terrain) {
  const Board& board = state.board;
  const Bits reach = terrain.reach(state), dirt = board.layer(Layer::dirt), goals = goals_of(state);
  thread_local Bitboard in_reach, around, wider;
  in_reach.assign(board.words(), 0);
  wider.assign(board.words(), 0);
  board.compute(in_reach, [&](int word) { return reach[word] & dirt[word]; });
  if (any(in_reach) && any(goals))
    for (around.assign(goals.begin(), goals.end()); !overlap(around, in_reach); around.swap(wider))
      board.compute(wider, [&](int word) { return around[word] | board.beside(around, word); });
  else
    around = wider;
  board.compute(wider, [&](int word) { return around[word] & in_reach[word]; });
  return distances_to(wider, 0, state, terrain);
}

Danger danger_at(const State& state, int cell) {
  const Board& board = state.board;
  const auto is_clear = [&](int at) { return board.is_empty(at) || at == state.agent; };
  if (kinds::falling.has(board[board.above(cell)]) || board.is_beside(cell, kinds::creatures))
    return Danger::deadly;

  int top = board.above(cell);
  while (is_clear(top)) top = board.above(top);
  if (top != board.above(cell) && cell != state.agent && kinds::loose.has(board[top]) &&
      is_a_pit(board, cell))
    return Danger::close;
  return std::ranges::any_of(grid::directions,
                             [&](Direction way) {
                               const int next = cell + board.stride(way);
                               return is_clear(next) && board.is_beside(next, kinds::creatures);
                             })
             ? Danger::close
             : Danger::none;
}

int ways_on(const State& state, int cell) {
  return static_cast<int>(std::ranges::count_if(grid::directions, [&](Direction way) {
    return is_walkable(state.board[cell + state.board.stride(way)]);
  }));
}

}  // namespace gparcade::gems
