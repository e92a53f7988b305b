#include "games/gems/sweep.hpp"

#include "games/gems/blast.hpp"

namespace gparcade::gems {
namespace {

using enum Cell;

class Sweep {
 public:
  explicit Sweep(State& state) : state_(state), board_(state.board) {}

  void run() {
    board_.sweep([this](int cell) { visit(cell); });
    if (state_.magic_on && --state_.magic_ticks_left == 0) switch_magic(false);
    if (state_.blob_fate != blob) return;
    if (!blob_is_free_)
      state_.blob_fate = gem;
    else if (blobs_ > state_.blob_limit)
      state_.blob_fate = boulder;
  }

 private:
  void visit(int cell) {
    const Cell kind = board_[cell];
    if (kinds::fireflies.has(kind)) return fly<firefly, grid::left_of>(cell);
    if (kinds::butterflies.has(kind)) return fly<butterfly, grid::right_of>(cell);
    if (kinds::resting.has(kind)) return rest(cell, kind);
    if (kinds::falling.has(kind)) return fall(cell, kind);
    if (kind == blob) return grow(cell);
    if (kinds::oranges.has(kind)) return roam(cell);
    if (kinds::fires.has(kind))
      return board_.put(cell, kind == gem_fire ? gem : kind == fire ? empty : boulder);
    if (kinds::magic_walls.has(kind)) return board_.put(cell, magic_wall());
    if (kind == closed_exit && state_.has_enough_gems()) board_.put(cell, open_exit);
  }

  [[gnu::always_inline]] bool step(int from, int to, Cell arriving) {
    if (!board_.is_empty(to)) return false;
    board_.move(from, to, arriving);
    return true;
  }

  bool roll(int cell, Cell rolling) {
    const int under = board_.below(cell);
    const auto to_side = [&](int side) {
      return board_.is_empty(under + side) && step(cell, cell + side, rolling);
    };
    return kinds::round.has(board_[under]) && (to_side(-1) || to_side(1));
  }

  void rest(int cell, Cell object) {
    if (!step(cell, board_.below(cell), set_falling(object)))
      roll(cell, object == bomb ? bomb : set_falling(object));
  }

  void fall(int cell, Cell object) {
    if (step(cell, board_.below(cell), object) || strike(cell, object) || roll(cell, object)) return;
    if (object == falling_bomb)
      blast(state_, cell);
    else
      board_.put(cell, come_to_rest(object));
  }

  /// Whether a falling object does something to what is under it.
  bool strike(int cell, Cell object) {
    if (object != falling_boulder && object != falling_gem) return false;
    const int under = board_.below(cell);
    const Cell struck = board_[under];
    const bool heavy = object == falling_boulder;
    if (kinds::explosive.has(struck) && (heavy || !kinds::bombs.has(struck)))
      blast(state_, under);
    else if (struck == dormant_magic_wall || struck == active_magic_wall)
      transmute(cell, heavy ? falling_gem : falling_boulder);
    else if (heavy && struck == nut)
      board_.put(under, gem);
    else
      return false;
    return true;
  }

  void transmute(int cell, Cell product) {
    if (state_.magic_ticks_left == 0) return;
    if (!state_.magic_on) switch_magic(true);
    step(cell, board_.below(board_.below(cell)), product);
  }

  void switch_magic(bool on) {
    state_.magic_on = on;
    board_.wake(Layer::magic_wall);
  }

  Cell magic_wall() const {
    if (state_.magic_on) return active_magic_wall;
    return state_.magic_ticks_left > 0 ? dormant_magic_wall : spent_magic_wall;
  }

  template <Cell species, Direction (*favoured_turn)(Direction)>
  void fly(int cell) {
    if (board_.is_beside(cell, Kinds(agent, blob))) return blast(state_, cell);
    const Direction heading = heading_of(board_[cell], species);
    const Direction turn = favoured_turn(heading);
    const Direction way = board_.is_empty(cell + board_.stride(turn)) ? turn : heading;
    if (!step(cell, cell + board_.stride(way), facing(species, way)))
      board_.turn(cell, facing(species, grid::opposite(turn)));
  }

  void roam(int cell) {
    if (step(cell, cell + board_.stride(heading_of(board_[cell], orange)), board_[cell])) return;
    if (board_.is_beside(cell, Kinds(agent))) return blast(state_, cell);
    std::array<Direction, 4> ways{};
    int count = 0;
    for (const Direction way : grid::directions)
      if (board_.is_empty(cell + board_.stride(way))) ways[count++] = way;
    if (count > 0) board_.turn(cell, facing(orange, ways[state_.random.below(count)]));
  }

  void grow(int cell) {
    if (state_.blob_fate != blob) return board_.put(cell, state_.blob_fate);
    ++blobs_;
    if (!board_.is_beside(cell, kinds::ground)) return;
    blob_is_free_ = true;
    // One draw decides both whether it grows and which of five ways, of which the last is none.
    const int draw = state_.random.below(256 * 5);
    if (draw >= state_.blob_chance * 4) return;
    const int next = cell + board_.stride(grid::directions[draw % 4]);
    if (kinds::ground.has(board_[next])) board_.put(next, blob);
  }

  State& state_;
  Board& board_;
  int blobs_ = 0;
  bool blob_is_free_ = false;
};

}  // namespace

void sweep(State& state) { Sweep(state).run(); }

}  // namespace gparcade::gems
