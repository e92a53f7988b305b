// Games as users write them, with plain scalar rules. They keep to the first release's interface, so that
// scripts/bench can time them against it.

#include <cmath>
#include <gparcade.hpp>

using namespace gparcade;

namespace {

/// Numeric sensors, two moves, and episodes that grow long as the programs improve.
struct Balancer {
  static constexpr auto name = "balancer";
  struct State {
    double place = 0, speed = 0, lean = 0, spin = 0;
    int ticks = 0;
  };

  State start(Seed seed) const {
    Random random(seed);
    return {random.unit() - 0.5, random.unit() - 0.5, 0.2 * random.unit() - 0.1, 0.2 * random.unit() - 0.1};
  }
  bool step(State& state, Action push) const {
    state.place += 0.02 * state.speed;
    state.lean += 0.02 * state.spin;
    state.speed += 0.195 * push - 0.014 * state.lean;
    state.spin += 0.315 * state.lean - 0.29 * push;
    return ++state.ticks < 500 && std::abs(state.place) < 2.4 && std::abs(state.lean) < 0.21;
  }
  Outcome outcome(const State& state) const { return {.score = state.ticks - std::abs(state.place)}; }

  static void declare(Table<Balancer>& table) {
    table.action("left", "", -1);
    table.action("right", "", 1);
    table.number("place", "", [](auto& now) { return now.state.place; });
    table.number("speed", "", [](auto& now) { return now.state.speed; });
    table.number("lean", "", [](auto& now) { return now.state.lean; });
    table.number("spin", "", [](auto& now) { return now.state.spin; });
    table.set("all", "",
              {"left", "right", "if", "less", "add", "subtract", "multiply", "place", "speed", "lean", "spin",
               "constant"});
  }
};

/// An action that is computed from a number, or a rating of three thrusts.
struct Lander {
  static constexpr auto name = "lander";
  struct State {
    Random wind;
    float height = 0, speed = 0, fuel = 0;
    int ticks = 0;
  };

  State start(Seed seed) const {
    Random random(seed);
    const auto height = static_cast<float>(20 + 20 * random.unit());
    return {random, height};
  }
  bool step(State& state, Action thrust) const {
    state.speed += 0.002F * thrust - 0.1F + (state.ticks % 8 == 0 ? 0.02F * state.wind.between(-1, 1) : 0);
    state.height += 0.1F * state.speed;
    state.fuel += 0.001F * thrust;
    return ++state.ticks < 300 && state.height > 0;
  }
  Outcome outcome(const State& state) const {
    return {.score = -10 * std::abs(state.speed) - std::abs(state.height) - 0.1 * state.fuel};
  }

  static void declare(Table<Lander>& table) {
    table.action("burn", "", [](auto& now) { return std::clamp(now.integer(0), 0, 100); },
                 {Slot::number("x")});
    table.number("height", "", [](auto& now) { return now.state.height; });
    table.number("speed", "", [](auto& now) { return now.state.speed; });
    table.rating([](auto&) { return Candidates{{0, 50, 100}, 3}; }, [](auto& now) { return now.candidate; });
    table.candidate_number("thrust", "", [](auto& now) { return 0.01 * now.candidate; });
    table.constants(-10, 10);
    const Names numbers{"add", "subtract", "multiply", "divide", "min", "max", "height", "speed", "constant"};
    table.set("formula", "", joined({numbers, {"burn"}}));
    table.set("rating", "", joined({numbers, {"rate", "thrust"}}));
  }
};

/// Boolean sensors and sequences.
struct Forager {
  static constexpr auto name = "forager";
  enum Cell : std::uint8_t { bare, food, rock };
  static constexpr std::array steps{1, 16, 255, 240};
  struct State {
    std::array<Cell, 256> cells{};
    int place = 0, heading = 0, eaten = 0, ticks = 0;

    int next(int turn) const { return (place + steps[(heading + turn) % 4]) % 256; }
  };

  State start(Seed seed) const {
    Random random(seed);
    State state;
    for (Cell& cell : state.cells) cell = random.chance(0.2) ? food : random.chance(0.15) ? rock : bare;
    return state;
  }
  bool step(State& state, Action turn) const {
    state.heading = (state.heading + turn) % 4;
    if (turn == 0 && state.cells[state.next(0)] != rock) state.place = state.next(0);
    if (state.cells[state.place] == food) {
      state.cells[state.place] = bare;
      ++state.eaten;
    }
    return ++state.ticks < 200;
  }
  Outcome outcome(const State& state) const { return {.score = 1.0 * state.eaten}; }

  static void declare(Table<Forager>& table) {
    table.action("forward", "", 0);
    table.action("right", "", 1);
    table.action("left", "", 3);
    table.boolean("food-ahead", "", [](auto& now) { return now.state.cells[now.state.next(0)] == food; });
    table.boolean("food-right", "", [](auto& now) { return now.state.cells[now.state.next(1)] == food; });
    table.boolean("food-left", "", [](auto& now) { return now.state.cells[now.state.next(3)] == food; });
    table.boolean("rock-ahead", "", [](auto& now) { return now.state.cells[now.state.next(0)] == rock; });
    table.set("all", "",
              {"forward", "right", "left", "do", "if-food-ahead", "if-food-right", "if-food-left",
               "if-rock-ahead"});
  }
};

}  // namespace

int main(int argc, char** argv) {
  return command_line(argc, argv, Catalog().add_game<Balancer>().add_game<Lander>().add_game<Forager>());
}
