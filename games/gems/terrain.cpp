#include "games/gems/terrain.hpp"

#include "games/grid/bit_rows.hpp"

namespace gparcade::gems {
void Terrain::survey(const State& state) {
  if (surveyed_ == state.ticks) return;
  surveyed_ = state.ticks;
  const Board& board = state.board;
  const Bits empty = board.layer(Layer::empty), dirt = board.layer(Layer::dirt),
             gems = board.layer(Layer::gem), keys = board.layer(Layer::key),
             gates = board.layer(Layer::open_gate), exits = board.layer(Layer::open_exit),
             stones = board.layer(Layer::stone);
  board.compute(walkable_, [&](int word) {
    return empty[word] | dirt[word] | gems[word] | keys[word] | gates[word] | exits[word];
  });
  add(walkable_, state.agent);
  board.compute(leftward_,
                [&](int word) { return walkable_[word] | (stones[word] & right_of(empty, word)); });
  board.compute(rightward_,
                [&](int word) { return walkable_[word] | (stones[word] & left_of(empty, word)); });
}

Bits Terrain::reach(const State& state) {
  if (flooded_ == state.ticks) return reach_;
  flooded_ = state.ticks;
  survey(state);
  reach_.assign(state.board.words(), 0);
  add(reach_, state.agent);
  flood(state.board, reach_);
  return reach_;
}

bool Terrain::spread(Bitboard& area, int word, int row_words) const {
  const Word entered = ((area[word - row_words] | area[word + row_words]) & walkable_[word]) |
                       (left_of(area, word) & leftward_[word]) | (right_of(area, word) & rightward_[word]);
  const Word gained = entered & ~area[word];
  if (gained == 0) return false;
  area[word] |= grid::fill_rightward(gained, rightward_[word]) | grid::fill_leftward(gained, leftward_[word]);
  return true;
}

void Terrain::flood(const Board& board, Bitboard& area) const {
  const int row_words = board.row_words(), end = board.words() - row_words;
  for (bool grew = true; grew;) {
    grew = false;
    for (int word = row_words; word < end; ++word) spread(area, word, row_words);
    for (int word = end - 1; word >= row_words; --word) grew |= spread(area, word, row_words);
  }
}

}  // namespace gparcade::gems
