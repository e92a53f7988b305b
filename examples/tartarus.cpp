// Teller's Tartarus: a bulldozer that sees only the cells around it pushes six blocks to the walls.
#include <gparcade.hpp>

using namespace gparcade;

struct Tartarus {
  static constexpr auto name = "tartarus";
  enum Cell : std::uint8_t { empty, block, wall };
  /// The board of 6 x 6 lies in rows of 8, with its walls. These steps go clockwise around a cell.
  static constexpr std::array around{-8, -7, 1, 9, 8, 7, -1, -9};

  struct State {
    std::array<Cell, 64> cells{};
    int place = 0, heading = 0, ticks = 0;

    Cell beside(int eighths) const { return cells[place + around[(heading + eighths) % 8]]; }
    bool is_jammed(int at) const {
      return (cells[at] & cells[at + 1] & cells[at + 8] & cells[at + 9]) == block;
    }
  };

  State start(Seed seed) const {
    std::array inner{18, 19, 20, 21, 26, 27, 28, 29, 34, 35, 36, 37, 42, 43, 44, 45};
    for (Random random(seed);;) {
      random.shuffle(inner);
      State state{.place = inner[6], .heading = 2 * random.below(4)};
      for (int i = 0; i < 8; ++i)
        for (const int at : {i, 56 + i, 8 * i, 8 * i + 7}) state.cells[at] = wall;
      for (int i = 0; i < 6; ++i) state.cells[inner[i]] = block;
      if (std::ranges::none_of(inner, [&](int at) { return state.is_jammed(at); })) return state;
    }
  }

  bool step(State& state, Action turn) const {
    state.heading = (state.heading + turn) % 8;
    const int ahead = state.place + around[state.heading], beyond = ahead + around[state.heading];
    if (turn == 0 && state.cells[ahead] == block && state.cells[beyond] == empty)
      std::swap(state.cells[ahead], state.cells[beyond]);
    if (turn == 0 && state.cells[ahead] == empty) state.place = ahead;
    return ++state.ticks < 80;
  }

  /// A point for each side of a block that touches a wall.
  Outcome outcome(const State& state) const {
    double score = 0;
    for (int at = 0; at < 64; ++at)
      for (const int side : {-8, 1, 8, -1})
        score += state.cells[at] == block && state.cells[at + side] == wall;
    return {.score = score, .won = score == 10};
  }

  static void declare(Table<Tartarus>& table) {
    table.action("forward", "moves ahead, and pushes one block", 0);
    table.action("right", "turns right", 2);
    table.action("left", "turns left", 6);
    const std::vector way{Slot::integer("way", 0, 7)};
    table.boolean(
        "block", "a block is this many eighths of a turn to the right",
        [](auto& now) { return now.state.beside(now.integer(0)) == block; }, way);
    table.boolean(
        "wall", "a wall is there", [](auto& now) { return now.state.beside(now.integer(0)) == wall; }, way);
    const Names reflexes{"forward", "right", "left", "do", "if-block", "if-wall"};
    table.set("memory", "with registers",
              joined({reflexes, {"store", "recall", "if", "less", "add", "constant"}}));
    table.set("reflexes", "without them", reflexes);
  }
};

int main(int argc, char** argv) { return command_line(argc, argv, Catalog().add_game<Tartarus>()); }
