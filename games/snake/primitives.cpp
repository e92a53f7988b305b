#include "games/snake/agents.hpp"

namespace gparcade::snake {
namespace {

using Now = Situation<Snake>;

constexpr Reading flag(std::uint32_t bit) { return {bit, bit}; }
constexpr Reading moving(std::uint32_t heading) {
  return {reading::heading, heading << reading::heading_shift};
}

/// An apple straight ahead is up or to the right only if the snake is heading that way.
bool possible(std::uint32_t readings) {
  return !flag(reading::food_ahead).holds(readings) ||
         (flag(reading::food_up).holds(readings) == moving(grid::heading_up).holds(readings) &&
          flag(reading::food_right).holds(readings) == moving(grid::heading_right).holds(readings));
}

void declare_readings(Table<Snake>& table) {
  table.readings(
      reading::bits,
      [](Now& now) {
        const State& state = now.state;
        const auto step = [&](Action move) { return state.cell_after(move) - state.head[0]; };
        Views<1> view;
        state.look(0, step(grid::move_forward), step(grid::turn_left), true, view);
        return state.readings(0, view);
      },
      possible);
  table.boolean("food-ahead", "the apple is anywhere on the straight line ahead", flag(reading::food_ahead));
  table.boolean("danger-ahead", "the next cell ahead is a wall or the snake", flag(reading::danger_ahead));
  table.boolean("danger-left", "the next cell to the left is a wall or the snake",
                flag(reading::danger_left));
  table.boolean("danger-right", "the next cell to the right is a wall or the snake",
                flag(reading::danger_right));
  table.boolean("danger-two-ahead", "the second cell ahead is a wall or the snake",
                flag(reading::danger_two_ahead));
  table.boolean("food-up", "the apple is higher on the board than the head", flag(reading::food_up));
  table.boolean("food-right", "the apple is further right on the board than the head",
                flag(reading::food_right));
  table.boolean("moving-up", "the snake is heading up the board", moving(grid::heading_up));
  table.boolean("moving-down", "the snake is heading down the board", moving(grid::heading_down));
  table.boolean("moving-left", "the snake is heading left on the board", moving(grid::heading_left));
  table.boolean("moving-right", "the snake is heading right on the board", moving(grid::heading_right));
}

void declare_sets(Table<Snake>& table) {
  const Names init{"move-forward",  "turn-left",       "turn-right",     "do",
                   "if-food-ahead", "if-danger-ahead", "if-danger-left", "if-danger-right"};
  const auto full = joined({init,
                            {"if-danger-two-ahead", "if-food-up", "if-food-right", "if-moving-up",
                             "if-moving-down", "if-moving-left", "if-moving-right"}});
  table.set("full", "Ehlis's final set: `init`, a longer view, the apple's side and the heading", full);
  table.set("init", "Ehlis's first set: the apple ahead and the three cells around the head", init);
  table.set("extended", "`full`, with the free room each way, paths to the tail, length and hunger",
            joined({full,
                    {"if-closer-ahead", "if-closer-left", "if-closer-right", "if-tail-ahead", "if-tail-left",
                     "if-tail-right", "if-trap-ahead", "if-trap-left", "if-trap-right", "if-roomiest-ahead",
                     "if-roomiest-left", "if-roomiest-right", "if-longer-than", "if-hungrier-than"}}));
  table.set("rating", "a formula that rates each safe move",
            {"rate", "add", "subtract", "multiply", "min", "max", "if-less-or-equal", "constant", "room",
             "reaches-tail", "approach", "contacts", "turning", "length", "hunger"});
}

}  // namespace

void Snake::declare(Table<Snake>& table) {
  table.action("move-forward", "steps ahead", grid::move_forward);
  table.action("turn-left", "turns left and steps", grid::turn_left);
  table.action("turn-right", "turns right and steps", grid::turn_right);
  declare_readings(table);
  declare_extended(table);
  declare_sets(table);
  table.agent<Greedy>("greedy", "takes the safe move that ends nearest the apple");
  table.agent<Tour>("tour", "goes round a fixed tour of the whole board");
  table.measure("apples", "the apples eaten");
  table.measure("length", "the snake's length at the end");
  table.measure("turns", "the moves that were turns");
  table.measure("crashed", "1 if the snake hit a wall or itself, else 0");
  table.measure("starved", "1 if its patience ran out, else 0");
  table.behaviour("turning", "the share of moves that are turns", {0, 1});
  table.behaviour("detour", "the moves taken for each apple, as a share of the board's cells", {0, 0.6});
}

}  // namespace gparcade::snake
