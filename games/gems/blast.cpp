#include "games/gems/blast.hpp"

namespace gparcade::gems {
namespace {

struct Blast {
  int centre = 0;
  Cell explosive = Cell::empty;
  std::size_t cells_taken = 0;
};

Cell fire_of(Cell explosive) { return kinds::butterflies.has(explosive) ? Cell::gem_fire : Cell::fire; }

}  // namespace

void blast(State& state, int centre) {
  Board& board = state.board;
  const int down = board.stride(Direction::down);
  // Where blasts overlap the first fire stays, so this order is part of the rules.
  const std::array around = {-down, 1, down, -1, 1 - down, 1 + down, down - 1, -down - 1};
  // A chain can be as long as the cave is large, which is too deep for recursion.
  thread_local std::vector<Blast> chain;
  const auto burn = [&](int cell, Cell explosive) {
    const Cell victim = board[cell];
    if (kinds::blastproof.has(victim)) return;
    if (victim == Cell::agent) {
      state.status = Status::dead;
      state.killer = explosive == Cell::agent ? board[board.above(cell)] : explosive;
    }
    if (kinds::explosive.has(victim)) chain.push_back({cell, victim});
    board.put(cell, fire_of(explosive));
  };

  burn(centre, board[centre]);
  while (!chain.empty()) {
    Blast& latest = chain.back();
    if (latest.cells_taken == around.size())
      chain.pop_back();
    else
      burn(latest.centre + around[latest.cells_taken++], latest.explosive);
  }
}

}  // namespace gparcade::gems
