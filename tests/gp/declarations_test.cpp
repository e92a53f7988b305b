// What a user's program can add to a language, and the kinds of game that it can bring.

#include <atomic>
#include <numeric>
#include <thread>

#include "games/ant/ant.hpp"
#include "games/snake/snake.hpp"
#include "gp/compile/controller.hpp"
#include "gp/program/simplify.hpp"
#include "gp/support/parallel.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/lab.hpp"
#include "tests/support/tree_walk.hpp"

namespace gparcade::test {
namespace {

/// Its score is the sum of the first number that was played on each of three ticks.
struct Adder {
  static constexpr auto name = "adder";
  struct State {
    double sum = 0;
    int ticks = 0;
  };
  State start(Seed /*seed*/) const { return {}; }
  bool step(State& state, const RealAction& action) const {
    state.sum += action[0];
    return ++state.ticks < 3;
  }
  Outcome outcome(const State& state) const { return {state.sum}; }

  static void declare(Table<Adder>& table) {
    table.real_action("Play", "", {Slot::real("x", -100, 100), Slot::real("y", 1, 2)});
    table.number("twice", "", [](auto& now) { return 2 * now.number(0); }, {Slot::number("x")});
    table.number("cos", "hides the built-in one", [](auto& now) { return now.state.ticks; });
    table.measure("half", "", [](auto& now) { return now.state.sum / 2; });
    table.set("All", "", {"Play", "constant"});
  }
};

Outcome outcome_of(const std::string& program, const Arena& arena) {
  return arena.score(arena.compile(parsed(program, arena)), {1})[0];
}

/// Defined by data, with a state that cannot be copied. It steps only many episodes at once, on one thread at
/// a time.
struct Guessing {
  struct State {
    std::unique_ptr<Random> random;
    std::vector<int> shown;
    int right = 0, ticks = 0;
  };
  State start(Seed seed) const { return {std::make_unique<Random>(seed), std::vector<int>(sensors.size())}; }
  void step_many(std::span<State* const> states, std::span<const AnyAction> actions,
                 std::span<bool> goes_on) const {
    if (log->busy.exchange(true)) log->overlapped = true;
    log->most_at_once = std::max<std::size_t>(log->most_at_once, states.size());
    std::this_thread::yield();
    for (std::size_t i = 0; State * state : states) {
      state->right += actions[i].code == state->shown.back() ? 1 : 0;
      for (int& number : state->shown) number = state->random->below(2);
      goes_on[i++] = ++state->ticks < 10;
    }
    log->busy = false;
  }
  Outcome outcome(const State& state) const { return {1.0 * state.right}; }
  bool thread_safe() const { return false; }

  void declare(Table<Guessing>& table) const {
    for (const int guess : {0, 1}) table.action("say-" + std::to_string(guess), "", guess);
    for (std::size_t i = 0; i < sensors.size(); ++i)
      table.boolean(sensors[i], "", [i](auto& now) { return now.state.shown[i] == 1; });
    table.set("all", "", {"say-0", "say-1"});
  }

  struct Log {
    std::atomic<bool> busy, overlapped;
    std::atomic<std::size_t> most_at_once;
  };
  Names sensors;
  Log* log;
};

struct ThriftySnake : snake::Snake {
  using Snake::Snake;
  Outcome outcome(const State& state) const {
    return {.score = 1000.0 * state.body().size() + 20 * state.position().x + state.apple().y};
  }
};

struct CountingAnt : ant::Ant {
  using Ant::Ant;
  Outcome outcome(const State& state) const {
    return {.score = 100.0 * std::accumulate(state.food.begin(), state.food.end(), 0) + state.position().x};
  }
};

struct HastyAnt : ant::Ant {
  using Ant::Ant;
  bool step(State& state, Action move) const { return Ant::step(state, move) && state.steps[0] < 7; }
};

}  // namespace

TEST_CASE("a game's functions get their arguments, and real actions keep to their ranges") {
  const auto arena = open_game(entry_of<Adder>());
  CHECK(outcome_of("(play (twice (twice 3)) 0)", *arena).score == 3 * 12);
  CHECK(outcome_of("(play 500 0)", *arena).score == 3 * 100);
  CHECK(outcome_of("(play (cos) 0)", *arena).measures[0] == (0 + 1 + 2) / 2.0);

  const auto session = arena->begin(1);
  const auto code = compile_code(parsed("(play -0.25 7)", *arena), arena->language());
  Controller controller(*code);
  const AnyAction chosen = session->choice_of(controller);
  CHECK(arena->action_name(chosen) == "-0.25 2");
  CHECK(arena->parse_action("-0,25  2") == chosen);
  CHECK_FALSE(arena->parse_action("1"));
  CHECK_FALSE(arena->parse_action("1 3"));
}

TEST_CASE("registers begin at 0, and keep their numbers from tick to tick") {
  const auto arena = open_game(entry_of<Adder>());
  CHECK(outcome_of("(store 2 (add (recall 2) 5) (play (recall 2) 0))", *arena).score == 5 + 10 + 15);
  // The same question has another answer after a store.
  CHECK(outcome_of(
            "(if (less (recall 0) 1) (store 0 9 (if (less (recall 0) 1) (play 50 0) (play 1 0))) (play 2 0))",
            *arena)
            .score == 1 + 2 + 2);
  CHECK(one_line(simplify(parsed("(store 1 (cos) (play (recall 0) 1))", *arena), arena->language()),
                 arena->language()) == "(play 0 1)");
  CHECK_THAT(rejection([&] { parsed("(play (recall 4) 0)", *arena); }), contains("from 0 to 3"));
}

TEST_CASE("a declaration that could not work is refused") {
  const auto refused = [](auto declare) {
    Manual manual;
    Table<Counting> table(manual);
    CHECK_THROWS_AS((declare(table), manual.language.check()), std::logic_error);
  };
  const auto one = [](auto& /*now*/) { return 1; };
  refused([&](auto& table) { table.number("two words", "", one); });
  refused([&](auto& table) { table.number("12", "", one); });
  refused([&](auto& table) { table.number("add", "", one); });
  refused([&](auto& table) { table.number("x", "", one, {Slot::action("a")}); });
  refused([&](auto& table) { table.action("x", "", one, {Slot::action("a")}); });
  refused([&](auto& table) { table.control("x", "", one, {Slot::number("a")}); });
  refused([&](auto& table) { table.number("x", "", one, {Slot::integer("n", 3, 2)}); });
  refused([&](auto& table) { table.number("x", "", one, {Slot::word("w", {})}); });
  refused([&](auto& table) { table.boolean("x", "", Reading{1, 1}); });
  refused([&](auto& table) { table.readings(12, one); });
  refused([&](auto& table) { table.set("all", "", {"nothing"}); });
  refused([&](auto& table) { table.measure("score", "", one); });
  refused([&](auto& table) { table.measure("a-b", "", one); });
  refused([&](auto& table) { table.constants(2, 1); });
  refused([&](auto& table) {
    table.real_action("x", "", {Slot::real("x", 0, 1)});
    table.action("y", "", 1);
  });
}

TEST_CASE("a game from data, whose state cannot be copied, plays on one thread at a time") {
  Guessing::Log log{};
  const auto arena = open_game(entry_of<Guessing>("guessing", "", [&](Settings&) {
    return Guessing{{"noise", "clue"}, &log};
  }));
  const Strategy right = arena->compile(parsed("(if-clue say-1 say-0)", *arena));
  std::vector<std::vector<Outcome>> outcomes(8);
  with_threads(3, [&] {
    parallel_for(outcomes.size(),
                 [&](std::size_t i) { outcomes[i] = arena->score(right, evaluation_seeds(i, 20)); });
  });
  for (const std::vector<Outcome>& some : outcomes)
    for (const Outcome& outcome : some) CHECK(outcome.score == 10);
  CHECK_FALSE(log.overlapped);
  CHECK(log.most_at_once == 20);
  CHECK(outcome_of("(if-clue say-0 say-1)", *arena).score == 0);
}

TEST_CASE("a shipped game with another outcome still plays in lanes, and one with other rules does not") {
  const bool snakes = GENERATE(true, false);
  const auto arena = open_game(snakes ? entry_of<ThriftySnake>() : entry_of<CountingAnt>());
  const std::vector<Program> programs =
      random_programs(*arena, {snakes ? "danger-ahead" : "food-ahead"}, 80, 2);
  const std::vector<Outcome> in_lanes = play_every_way(*arena, programs, {5});
  for (std::size_t i = 0; i < programs.size(); ++i) {
    const auto code = compile_code(programs[i], arena->language());
    Controller controller(*code);
    const auto session = arena->begin(5);
    while (session->step_with(controller)) continue;
    REQUIRE(fields_of(in_lanes[i]) == fields_of(session->outcome()));
  }
  CHECK(outcome_of("move-forward", *open_game(entry_of<HastyAnt>())).ticks == 7);
}

}  // namespace gparcade::test
