#include "games/ant/ant.hpp"

#include <fmt/format.h>

#include "games/ant/dialect.hpp"
#include "games/shared_level.hpp"
#include "games/shipped.hpp"

namespace gparcade::ant {

Ant::Ant(Settings& options)
    : trail(shared_level(*read_level_option(options, name, "santa-fe", false), read_trail)),
      steps(options.integer("steps", 600, {1, 100'000'000}, "the moves and turns that the ant may make")) {}

State Ant::start(Seed /*seed*/) const {
  State state(*trail, steps, 1);
  state.start(0);
  return state;
}

std::string Ant::trace_row(const State& state) const {
  return fmt::format("{},{},{},{}", state.x[0], state.y[0], state.eaten(0), outcome(state).ending);
}

std::string Ant::describe_level(Seed /*seed*/) const {
  return fmt::format("{} x {}, {} pieces of food", trail->extent.width, trail->extent.height,
                     trail->food.size());
}

void Ant::declare(Table<Ant>& table) {
  table.action("move-forward", "steps ahead, and eats any food there", grid::move_forward);
  table.action("turn-left", "turns left on the spot", grid::turn_left);
  table.action("turn-right", "turns right on the spot", grid::turn_right);
  table.readings(1, [](Situation<Ant>& now) { return now.state.sees_food(); });
  table.boolean("food-ahead", "the next cell ahead holds food", Reading{1, 1});
  table.set("koza", "Koza's set", {"move-forward", "turn-left", "turn-right", "if-food-ahead", "do", "do3"});
  table.dialect(other_tools_names());
  table.agent(
      "follower", "looks to both sides for food, and goes straight on where it sees none",
      "(if-food-ahead (move-forward) (do (turn-left) (if-food-ahead (move-forward)"
      " (do3 (turn-right) (turn-right) (if-food-ahead (move-forward) (do (turn-left) (move-forward)))))))");
  table.measure("food", "the pieces of food eaten");
  table.measure("turns", "the steps that were turns");
  table.measure("moves", "the steps that went forward");
  table.behaviour("turning", "the share of steps that are turns", {0, 1});
  table.behaviour("last-meal", "the step on which the ant last ate, as a share of the limit", {0, 1});
}

}  // namespace gparcade::ant
