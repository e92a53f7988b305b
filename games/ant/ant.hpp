#pragma once

#include <memory>

#include "games/ant/rules.hpp"
#include "gp/game/game.hpp"

namespace gparcade {
class Batch;
}

namespace gparcade::ant {

/// One walk of the ant.
struct State : Ants<1> {
  using Ants::Ants;

  grid::Point position() const { return {x[0], y[0]}; }
  grid::Direction direction() const { return static_cast<grid::Direction>(heading[0]); }
  int sees_food() const { return food[ahead[0]]; }
  bool has_food(grid::Point at) const { return food[extent.cell_at(at)] != 0; }
};

struct Ant : grid::Steered {
  static constexpr auto name = "ant";
  static constexpr auto summary =
      "Koza's artificial ant: follow a broken trail of food within a limit of steps";
  static constexpr auto trace_columns = "x,y,score,status";
  using State = ant::State;

  explicit Ant(Settings& options);
  static void declare(Table<Ant>& table);

  State start(Seed seed) const;
  bool step(State& state, Action move) const {
    state.advance(0, move, state.sees_food());
    state.look(0, state.food.data());
    return !state.over(0);
  }
  Outcome outcome(const State& state) const { return state.outcome(0); }
  void play_batch(Batch& batch) const;
  static constexpr bool batch_shows_states = true;
  bool has_chance() const { return false; }
  double perfect_score() const { return static_cast<double>(trail->food.size()); }

  std::string trace_row(const State& state) const;
  std::string describe_level(Seed seed) const;
  std::string level_source(Seed /*seed*/) const { return trail_text(*trail); }

  void draw(const State& state, Picture& picture) const;
  void declare_controls(Controls& controls) const;
  Action steer(const State& state, const Pad& pad) const;

  std::shared_ptr<const Trail> trail;  ///< States point to it, so it stays put when the game moves.
  int steps;
};

}  // namespace gparcade::ant
