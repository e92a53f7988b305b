#include "games/gems/goals.hpp"

#include <limits>

namespace gparcade::gems {
namespace {

struct Scratch {
  Bitboard marked, spare;
};

Scratch& scratch_for(const Board& board) {
  thread_local Scratch scratch;
  // What `compute` leaves alone must be empty, whatever the shape of the last cave was.
  scratch.marked.assign(board.words(), 0);
  scratch.spare.assign(board.words(), 0);
  return scratch;
}

}  // namespace

Bits goals_of_kind(const State& state, Terrain& terrain, Goal goal) {
  const Board& board = state.board;
  const Bits dirt = board.layer(Layer::dirt), stones = board.layer(Layer::stone);
  switch (goal) {
    case Goal::gem: return board.layer(Layer::gem);
    case Goal::exit: return board.layer(Layer::open_exit);
    case Goal::key: return board.layer(Layer::key);
    case Goal::dirt: return dirt;
    default: break;
  }
  Scratch& sets = scratch_for(board);
  if (goal == Goal::prop) {
    board.compute(sets.marked,
                  [&, row = board.row_words()](int word) { return dirt[word] & stones[word - row]; });
  } else if (goal == Goal::boulder) {
    terrain.survey(state);
    const Bits leftward = terrain.open_to(Direction::left), rightward = terrain.open_to(Direction::right);
    board.compute(sets.marked, [&](int word) { return stones[word] & (leftward[word] | rightward[word]); });
  } else if (const Bits creatures = board.layer(Layer::creature); any(creatures)) {
    board.compute(sets.spare, [&](int word) { return board.beside(creatures, word); });
    board.compute(sets.marked, [&](int word) { return board.beside(sets.spare, word) & ~sets.spare[word]; });
  }
  return sets.marked;
}

Bits goals_nearest_to(const State& state, Terrain& terrain, int cell) {
  const Board& board = state.board;
  Scratch& sets = scratch_for(board);
  add(sets.marked, cell);
  while (!terrain.reaches(state, sets.marked)) {
    board.compute(sets.spare, [&](int word) { return sets.marked[word] | board.beside(sets.marked, word); });
    sets.marked.swap(sets.spare);
  }
  return sets.marked;
}

int cell_at_percent(const Board& board, grid::Point percent) {
  return board.cell_at({percent.x * board.extent().width / 100, percent.y * board.extent().height / 100});
}

std::optional<int> closest(const Board& board, Layer kind, int cell) {
  const grid::Point from = board.point_of(cell);
  std::optional<int> found;
  int least = std::numeric_limits<int>::max();
  for_each_cell(board.layer(kind), [&](int member) {
    const int distance = grid::squared_distance(from, board.point_of(member));
    if (distance >= least) return;
    least = distance;
    found = member;
  });
  return found;
}

}  // namespace gparcade::gems
