#include <fmt/format.h>

#include <cmath>
#include <map>
#include <set>

#include "gp/compile/move_table.hpp"
#include "gp/play/game_arena.hpp"
#include "gp/program/printer.hpp"
#include "gp/program/reader.hpp"
#include "tests/games/snake/model.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/tree_walk.hpp"

namespace gparcade::snake {
namespace {

using grid::Point;
using test::Keys;

const std::vector<std::string> readings{"food-ahead",       "danger-ahead", "danger-left", "danger-right",
                                        "danger-two-ahead", "food-up",      "food-right",  "moving-up",
                                        "moving-down",      "moving-left",  "moving-right"};

struct Pit {
  explicit Pit(Keys options = {})
      : settings(test::settings_of(options)),
        game(test::game_with<Snake>(options)),
        arena("snake", [&] { return game; }) {}
  Pit(int width, int height, int length, int patience)
      : Pit({{"width", std::to_string(width)},
             {"height", std::to_string(height)},
             {"start_length", std::to_string(length)},
             {"patience", std::to_string(patience)}}) {}

  /// The state after these moves, with the first apple put in a chosen place.
  State after(std::string_view moves, Point apple = {19, 0}) const {
    State state = game.start(1);
    state.lives[0].apple = apple;
    state.to_apple_x[0] = apple.x - state.position().x;
    state.to_apple_y[0] = apple.y - state.position().y;
    for (const char move : moves) game.step(state, *Snake::parse_action({&move, 1}));
    return state;
  }
  const Primitive& primitive(const std::string& name) const {
    return arena.language()[*arena.language().find(name)];
  }
  std::vector<Outcome> score(const std::string& program, int episodes) const {
    return arena.score(arena.compile(test::parse(arena, program)), evaluation_seeds(1, episodes));
  }
  std::vector<Outcome> score_agent(int agent, int episodes) const {
    return arena.score({&arena.manual.agents[agent]}, evaluation_seeds(1, episodes));
  }

  Settings settings;
  Snake game;
  GameArena<Snake> arena;
};

double mean_score(const std::vector<Outcome>& outcomes) {
  double sum = 0;
  for (const Outcome& outcome : outcomes) sum += outcome.score;
  return sum / static_cast<double>(outcomes.size());
}

/// Plays the model by a tree walk, and requires the single game and the move table to agree on each move.
Outcome walk_beside(const Pit& pit, const Program& program, Seed seed) {
  const Language& language = pit.arena.language();
  const MoveTable table(*compile_automaton(program, language));
  MoveTable::Entry entry = table.start();
  Playthrough<Snake> play(pit.game, pit.game.start(seed));
  Model model(pit.game.board);
  model.apple = play.state.apple();
  bool agree = true;
  const auto move = [&](const std::string& name) {
    entry = table.entries()[MoveTable::index_after(entry, language.readings.read(play.now))];
    const bool goes_on = play.step(MoveTable::move_of(entry));
    model.move(name);
    model.apple = play.state.apple();
    agree = model.body.front() == play.state.position() && goes_on == (model.ending == "running") &&
            !(goes_on && model.danger(model.apple));
    return agree && goes_on;
  };
  test::walk(
      program, language, [&](const std::string& sensor) { return model.holds(sensor); }, move);
  const Outcome outcome = play.outcome(pit.arena.manual);
  REQUIRE(agree);
  REQUIRE(outcome.ending == model.ending);
  REQUIRE(outcome.score == model.apples);
  REQUIRE(outcome.fitness == (model.apples > 0 ? model.apples : -model.distance(model.body.front())));
  REQUIRE(std::ranges::equal(play.state.body(), model.body));
  return outcome;
}

TEST_CASE("the snake starts along the bottom row, and a turn is also a step") {
  const Pit pit;
  CHECK(pit.after("").body().back() == Point{0, 10});
  CHECK(pit.game.trace_row(pit.after("")) == "8,10,0,running");
  CHECK(pit.game.trace_row(pit.after("F")) == "9,10,0,running");
  CHECK(pit.game.trace_row(pit.after("L")) == "8,9,0,running");
  CHECK(pit.game.trace_row(pit.after("LR")) == "9,9,0,running");
}

TEST_CASE("eating leaves the tail where it is") {
  const State state = Pit().after("FF", {10, 10});
  CHECK(state.apples() == 1);
  CHECK(state.body().size() == 10);
  CHECK(state.body().back() == Point{1, 10});
}

TEST_CASE("walls and the body kill, but the tail makes way") {
  const Pit pit, four(20, 11, 4, 300), five(20, 11, 5, 300);
  CHECK(pit.game.trace_row(pit.after("R")) == "8,11,0,wall");
  CHECK(pit.game.trace_row(pit.after("FFFFFFFFFFFF")) == "20,10,0,wall");
  CHECK(five.after("LLL").status() == Status::body);
  CHECK(four.after("LLL").status() == Status::playing);
  const State chasing = four.after("LL");
  Situation<Snake> now(four.game, chasing);
  CHECK(four.primitive("danger-left").reading.holds(four.arena.language().readings.read(now)));
}

TEST_CASE("the snake starves on the last move of its patience, unless it eats there") {
  const Pit pit(20, 11, 9, 3);
  CHECK(pit.after("FF").status() == Status::playing);
  CHECK(pit.after("FFF").status() == Status::starved);
  CHECK(pit.after("FFF").outcome(0).fitness == -18);
  CHECK(pit.after("FFF", {11, 10}).status() == Status::playing);
}

TEST_CASE("every free cell is as likely to get the apple") {
  const Pit pit(5, 3, 3, 300);
  std::map<std::pair<int, int>, int> counts;
  for (Seed seed = 0; seed < 12'000; ++seed) {
    const Point apple = pit.game.start(seed).apple();
    ++counts[{apple.x, apple.y}];
  }
  CHECK(counts.size() == 12);
  for (const auto& [cell, count] : counts) CHECK(std::abs(count - 1000) < 120);
}

TEST_CASE("a clock that nears its end is wound back unnoticed") {
  const Pit pit(6, 4, 3, 300);
  Playthrough<Snake> young(pit.game, pit.game.start(5)), old(young);
  old.state.clock[0] = State::wall / 2 - 20;
  old.state.start(0, 5);
  const auto finish = [&](Playthrough<Snake>& play) {
    play.finish(pit.arena.manual.agents[1].begin_episode(0), Mode::scoring);
    return test::fields_of(play.outcome(pit.arena.manual));
  };
  CHECK(finish(old) == finish(young));
  CHECK(old.state.clock[0] < 1000);
}

TEST_CASE("a snake that does not fit is refused") {
  CHECK_THAT(test::rejection([] { Pit(5, 5, 6, 300); }), test::contains("does not fit"));
  CHECK_THAT(test::rejection([] { Pit(501, 5, 3, 300); }), test::contains("width"));
  CHECK(Pit({{"width", "5"}}).game.board.start_length == 5);
}

TEST_CASE("the tour wins on every shape of board, and greedy does not") {
  for (int width = 2; width < 8; ++width)
    for (int height = 2; height < 8; ++height)
      for (const Outcome& outcome : Pit(width, height, 1 + height % width, 60).score_agent(1, 4))
        CHECK(outcome.won);
  CHECK(mean_score(Pit().score_agent(1, 2)) == 211);
  CHECK(mean_score(Pit().score_agent(0, 50)) == Approx(30).margin(15));
}

TEST_CASE("lanes play random programs as the model does") {
  const auto [width, height, length, patience] =
      GENERATE(std::array{20, 11, 9, 300}, std::array{2, 2, 1, 9}, std::array{4, 3, 4, 200},
               std::array{7, 6, 2, 700}, std::array{130, 40, 3, 500});
  const Pit pit(width, height, length, patience);
  std::vector<Program> programs = test::random_programs(pit.arena, readings, 160, width);
  // Random programs die at once, so half of them get a guard.
  for (std::size_t i = 0; i < programs.size(); i += 2)
    programs[i] = test::parse(
        pit.arena,
        fmt::format(
            "(if-danger-ahead (if-danger-left turn-right turn-left) (if (or danger-left danger-right) "
            "(if-food-up move-forward (if-danger-left move-forward turn-left)) {}))",
            one_line(programs[i], pit.arena.language())));
  const std::vector<Seed> seeds{1, 2};
  const std::vector<Outcome> outcomes = test::play_every_way(pit.arena, programs, seeds);
  std::set<std::string> endings;
  std::int64_t skipped = 0;
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    INFO(one_line(programs[i / 2], pit.arena.language()));
    REQUIRE(test::fields_of(outcomes[i]) == test::fields_of(walk_beside(pit, programs[i / 2], seeds[i % 2])));
    endings.insert(outcomes[i].ending);
    skipped += outcomes[i].skipped;
  }
  CHECK(endings.size() >= 2);
  CHECK((skipped > 0 || width == 2));
}

TEST_CASE("a loop is decided long before a long patience ends") {
  const Outcome outcome = Pit(20, 11, 9, 10'000'000).score("(if-danger-ahead turn-left move-forward)", 1)[0];
  CHECK(outcome.ticks >= 10'000'000);
  CHECK(outcome.ticks - outcome.skipped < 2000);
}

TEST_CASE("fingerprints ignore what makes no difference") {
  const Pit pit;
  const auto print = [&](const std::string& text) {
    return pit.arena.compile(test::parse(pit.arena, text)).fingerprint;
  };
  const Hash plain = print("(if-moving-up turn-left move-forward)");
  CHECK(plain ==
        print("(if-moving-up (if-moving-down turn-right turn-left) (if-food-up move-forward move-forward))"));
  CHECK(plain == print("(if (not moving-up) move-forward turn-left)"));
  CHECK(plain ==
        print("(if-moving-up turn-left (if-moving-up (if-tail-left turn-left turn-right) move-forward))"));
  CHECK(plain != print("(if-moving-down turn-left move-forward)"));
  CHECK(print("(do turn-left (do turn-left turn-right))") == print("(do (repeat 2 turn-left) turn-right)"));
}

TEST_CASE("programs that no table holds are played all the same") {
  const Pit pit;
  for (const char* text :
       {"(if-trap-ahead turn-left move-forward)", "(if (less length 0.5) move-forward turn-left)",
        "(rate approach)", "(if-longer-than 5 turn-left move-forward)",
        "(repeat 20 (repeat 20 (repeat 20 (repeat 20 move-forward))))"}) {
    CHECK(pit.arena.compile(test::parse(pit.arena, text)).automaton() == nullptr);
    CHECK(pit.score(text, 1)[0].ticks >= 12);
  }
}

TEST_CASE("every sensor agrees with the model, however seldom it is asked") {
  const auto [width, height, length, rarity] =
      GENERATE(std::array{7, 5, 4, 1}, std::array{4, 4, 1, 1}, std::array{6, 6, 1, 5},
               std::array{64, 2, 60, 9}, std::array{67, 3, 66, 9});
  const Pit pit(width, height, length, 100);
  const Language& language = pit.arena.language();
  Random random(width);
  for (Seed seed = 0; seed < (rarity == 1 ? 25 : 6); ++seed) {
    Playthrough<Snake> play(pit.game, pit.game.start(seed));
    Model model(pit.game.board);
    for (Policy greedy = pit.arena.manual.agents[0].begin_episode(0); play.step(greedy(play.now));) {
      if (random.below(rarity) != 0) continue;
      const std::vector<Point> body = play.state.body();
      model.body.assign(body.begin(), body.end());
      model.heading = offset_of(play.state.direction());
      model.apple = play.state.apple();
      const std::uint32_t packed = language.readings.read(play.now);
      REQUIRE(language.readings.possible[packed]);
      const grid::Point ahead = model.body.front() + model.heading;
      REQUIRE(play.now.memory.room(play.state, grid::move_forward, play.now.tick).cells ==
              std::ssize(model.room(ahead)));
      for (const Primitive& sensor : language.primitives())
        if (sensor.op == Op::test && sensor.slots.empty() &&
            model.holds(sensor.name) !=
                (sensor.test != nullptr ? sensor.test(play.now) : sensor.reading.holds(packed)))
          FAIL(sensor.name << " on tick " << play.now.tick);
    }
  }
}

TEST_CASE("the numeric sensors of a worked example") {
  const Pit pit(10, 4, 5, 10);
  const State state =
      pit.after("LFF", {0, 0});  // It cuts the board in two, and faces the top wall at (4, 0).
  Situation<Snake> now(pit.game, state);
  const Candidates candidates = pit.arena.language().rating.candidates(now);
  REQUIRE(candidates.count == 2);
  const auto left_and_right = [&](const std::string& name) {
    std::array<float, max_candidates> values{};
    pit.primitive(name).measure(now, candidates, values.data());
    return fmt::format("{} {}", values[0], values[1]);
  };
  CHECK(left_and_right("room") == "0.375 0.5");
  CHECK(left_and_right("reaches-tail") == "1 0");
  CHECK(left_and_right("approach") == "1 -1");
  CHECK(left_and_right("contacts") == "1 1");
  CHECK(left_and_right("turning") == "1 -1");
  CHECK(left_and_right("length") == "0.125 0.125");
  CHECK(left_and_right("hunger") == "0.3 0.3");
  const auto exceeds = [&](const std::string& name, float percent) {
    now.arguments = &percent;
    return pit.primitive(name).test(now);
  };
  CHECK((exceeds("longer-than", 12) && !exceeds("longer-than", 13)));
  CHECK((exceeds("hungrier-than", 29) && !exceeds("hungrier-than", 30)));
}

TEST_CASE("the reference programs score as in an independent implementation", "[reference]") {
  const auto folder = test::reference_data("snake");
  if (!folder) return;
  const Pit pit;
  struct Known {
    const char* name;
    double mean, deviation;
  };
  // Over 20,000 episodes of a plain tree walk with another generator of apples.
  for (const auto [name, mean, deviation] : std::vector<Known>{{"full-173", 173.30, 41.7},
                                                               {"full-211", 211.00, 0.0},
                                                               {"full-49", 49.51, 14.5},
                                                               {"full-74", 73.96, 23.0},
                                                               {"init-32", 31.74, 4.9},
                                                               {"fixed-tour", 211, 0}}) {
    const double found =
        mean_score(pit.score(read_text_file(*folder / fmt::format("{}.gp", name)).text, 2000));
    CHECK(found == Approx(mean).margin(4 * deviation / std::sqrt(2000)));
  }
}

}  // namespace
}  // namespace gparcade::snake
