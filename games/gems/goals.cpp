#include "games/gems/goals.hpp"

#include <limits>

namespace gparcade::gems {

Bits Goals::of_kind(const State& state, Terrain& terrain, Goal goal) {
  const Board& board = state.board;
  const Bits dirt = board.layer(Layer::dirt), stones = board.layer(Layer::stone);
  switch (goal) {
    case Goal::gem: return board.layer(Layer::gem);
    case Goal::exit: return board.layer(Layer::open_exit);
    case Goal::key: return board.layer(Layer::key);
    case Goal::dirt: return dirt;
    case Goal::prop:
      board.compute(marked_, [&](int word) { return dirt[word] & stones[word - board.row_words()]; });
      break;
    case Goal::boulder:
      terrain.survey(state);
      board.compute(marked_, [&](int word) {
        return stones[word] &
               (terrain.open_to(Direction::left)[word] | terrain.open_to(Direction::right)[word]);
      });
      break;
    case Goal::creature:
      board.compute(spare_, [&](int word) { return board.beside(board.layer(Layer::creature), word); });
      board.compute(marked_, [&](int word) { return board.beside(spare_, word) & ~spare_[word]; });
      break;
  }
  return marked_;
}

Bits Goals::nearest_to(const State& state, Terrain& terrain, int cell) {
  const Board& board = state.board;
  const Bits reach = terrain.reach(state);
  marked_.assign(board.words(), 0);
  add(marked_, cell);
  while (!overlap(marked_, reach)) {
    board.compute(spare_, [&](int word) { return marked_[word] | board.beside(marked_, word); });
    marked_.swap(spare_);
  }
  return marked_;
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
