#include "games/gems/terrain.hpp"

#include <algorithm>

#include "gp/support/vectors.hpp"

namespace gparcade::gems {
namespace {

constexpr auto go_on = [](int /*word*/, Word /*cells*/) { return false; };

/// With outputs that cannot overlap the inputs, the compiler makes vector code of this.
void find_passages(const Board& board, Word* __restrict upright, Word* __restrict leftward,
                   Word* __restrict rightward) {
  const Bits empty = board.layer(Layer::empty), dirt = board.layer(Layer::dirt),
             gems = board.layer(Layer::gem), keys = board.layer(Layer::key),
             gates = board.layer(Layer::open_gate), exits = board.layer(Layer::open_exit),
             stones = board.layer(Layer::stone);
  for (int word = board.row_words(), end = board.words() - word; word < end; ++word) {
    const Word walkable = empty[word] | dirt[word] | gems[word] | keys[word] | gates[word] | exits[word];
    upright[word] = walkable;
    leftward[word] = walkable | (stones[word] & right_of(empty, word));
    rightward[word] = walkable | (stones[word] & left_of(empty, word));
  }
}

}  // namespace

void Terrain::survey_anew(const State& state) {
  surveyed_ = state.ticks;
  row_words_ = state.board.row_words();
  words_ = state.board.words();
  parts_.resize(part_count * words_);
  run_with(widest_vectors(), [&] {
    find_passages(state.board, part(upright).data(), part(leftward).data(), part(rightward).data());
  });
  for (const Part which : {upright, leftward, rightward}) add(part(which), state.agent);
}

grid::Passages Terrain::passages() const {
  return {part(upright).data(), part(leftward).data(), part(rightward).data(), row_words_};
}

template <class Gained>
bool Terrain::flood_from_agent(const State& state, Gained gained) {
  survey(state);
  std::ranges::fill(part(reached), 0);
  grid::Flood water(part(reached), passages());
  water.enter(word_of(state.agent), bit_of(state.agent));
  const bool stopped = water.run(gained);
  flooded_ = stopped ? -1 : state.ticks;
  return stopped;
}

Bits Terrain::reach(const State& state) {
  if (flooded_ != state.ticks) flood_from_agent(state, go_on);
  return part(reached);
}

bool Terrain::reaches(const State& state, Bits cells) {
  if (flooded_ == state.ticks) return overlap(part(reached), cells);
  return any(cells) &&
         flood_from_agent(state, [&](int word, Word gained) { return (gained & cells[word]) != 0; });
}

void Terrain::flood(Bitboard& area, Bits more) const {
  grid::Flood water(area, passages());
  for (int word = row_words_; word < std::ssize(area) - row_words_; ++word) water.enter(word, more[word]);
  water.run(go_on);
}

}  // namespace gparcade::gems
