#pragma once

#include "gp/game/picture.hpp"
#include "gp/play/entry.hpp"
#include "gp/program/reader.hpp"

namespace gparcade::test {

/// A game with no picture and no keys: a walk along a line, won at 100.
struct Walk {
  static constexpr auto name = "walk";
  struct State {
    int x = 0;
    int ticks = 0;
  };

  State start(Seed seed) const { return {static_cast<int>(seed)}; }
  bool step(State& state, Action move) const {
    state.x += move;
    return ++state.ticks < 20'000 && state.x < 100;
  }
  Outcome outcome(const State& state) const { return {.score = 1.0 * state.x, .won = state.x >= 100}; }

  template <class G>
  static void declare(Table<G>& table) {
    table.action("rest", "", 0);
    table.action("forth", "", 1);
    table.action("back", "", -1);
    table.action("stroll", "",
                 [](Situation<G>& now) { return now.elapsed < 3 ? std::optional(1) : std::nullopt; });
    table.boolean("odd", "", [](Situation<G>& now) { return now.state.x % 2 != 0; });
    table.number("place", "", [](Situation<G>& now) { return now.state.x; });
    table.candidate_number("reach", "", [](Situation<G>& now) { return now.state.x + now.candidate; });
    table.rating(
        [](Situation<G>&) {
          return Candidates{{-1, 1}, 2};
        },
        [](Situation<G>& now) { return now.candidate; });
  }
};

/// The same, with a picture, keys and a cheat.
struct DrawnWalk : Walk {
  void draw(const State& state, Picture& picture) const {
    picture.view = {0, 0, 1600, 16};
    picture.focus = picture.cell(state.x, 0);
    picture.figures.push_back({{"#", "@", Colour::red}, picture.focus, Facing::right, 1});
    if (picture.presses('g') % 2 != 0) picture.details = {"a detail"};
    picture.gauges.push_back({"Name", "</script>"});
  }
  void declare_controls(Controls& controls) const {
    controls = {10, Controls::Steering::held, {{arrow::right, "walk"}}, {{'j', "leap"}, {'g', "details"}}};
  }
  Action steer(const State& /*state*/, const Pad& pad) const { return pad.holds(arrow::right) ? 1 : 0; }
  bool tweak(State& state, char key) const {
    state.x += key == 'j' ? 10 : 0;
    return key == 'j';
  }
};

/// Its action is a real number, and its state cannot be copied.
struct Drift {
  static constexpr auto name = "drift";
  struct State {
    std::unique_ptr<double> x = std::make_unique<double>();
    int ticks = 0;
  };

  State start(Seed /*seed*/) const { return {}; }
  bool step(State& state, const RealAction& push) const {
    *state.x += push[0];
    return ++state.ticks < 10;
  }
  Outcome outcome(const State& state) const { return {.score = *state.x}; }

  static void declare(Table<Drift>& table) { table.real_action("push", "", {Slot::real("x", -2, 2)}); }
};

template <class G>
const Arena& arena_of() {
  static Settings options;
  static const std::unique_ptr<Arena> arena = entry_of<G>().open(options);
  return *arena;
}

inline Program program_in(const Arena& arena, const std::string& text) {
  return read_program({"test.gp", text}, arena.language());
}

}  // namespace gparcade::test
