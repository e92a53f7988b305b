#include "games/ant/ant.hpp"

#include <fmt/format.h>

#include <set>

#include "gp/play/game_arena.hpp"
#include "gp/program/printer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/tree_walk.hpp"

namespace gparcade::ant {
namespace {

struct Field {
  Field(const std::string& level, int steps)
      : settings(test::settings_of(
            {{"level", level.find('\n') == std::string::npos ? level : folder.write("t.trl", level).string()},
             {"steps", std::to_string(steps)}})),
        game(settings),
        arena("ant", [&] { return game; }) {}

  std::string after(std::string_view moves) const {
    State state = game.start(0);
    for (const char move : moves) game.step(state, *Ant::parse_action({&move, 1}));
    return game.trace_row(state);
  }
  Outcome score(const std::string& program) const {
    return arena.score(arena.compile(test::parse(arena, program)), {0})[0];
  }

  test::ScratchFolder folder;
  Settings settings;
  Ant game;
  GameArena<Ant> arena;
};

/// Plays the obvious model by a tree walk, and requires the single game and the automaton to agree on each
/// step.
Outcome walk_beside(const Field& field, const Program& program) {
  const grid::Extent extent = field.game.trail->extent;
  std::set<int> food(field.game.trail->food.begin(), field.game.trail->food.end());
  grid::Point at, heading{1, 0};
  const auto ahead = [&] {
    return grid::Point{(at.x + heading.x + extent.width) % extent.width,
                       (at.y + heading.y + extent.height) % extent.height};
  };
  const Automaton automaton = *compile_automaton(program, field.arena.language());
  Automaton::Arm arm;
  Playthrough<Ant> play(field.game, field.game.start(0));
  int steps = 0;
  bool agree = true;
  const auto move = [&](const std::string& name) {
    if (name == "move-forward") food.erase(extent.cell_at(at = ahead()));
    if (name == "turn-left") heading = {heading.y, -heading.x};
    if (name == "turn-right") heading = {-heading.y, heading.x};
    arm = automaton.choices[arm.next][play.state.sees_food()];
    const bool goes_on = play.step(arm.move);
    agree = play.state.position() == at && offset_of(play.state.direction()) == heading &&
            goes_on == (++steps < field.game.steps && !food.empty());
    return agree && goes_on;
  };
  test::walk(
      program, field.arena.language(),
      [&](const std::string&) { return food.contains(extent.cell_at(ahead())); }, move);
  REQUIRE(agree);
  REQUIRE(play.outcome(field.arena.manual).score == field.game.trail->food.size() - food.size());
  return play.outcome(field.arena.manual);
}

std::string fault_in(const std::string& text) {
  return test::rejection([&] { read_trail({"t.trl", text}); });
}

TEST_CASE("turns stay on the spot, and the grid wraps") {
  const Field field("4 3\n\n  #\n", 20);
  CHECK(field.after("LRRL") == "0,0,0,running");
  CHECK(field.after("LF") == "0,2,0,running");
  CHECK(field.after("RRF") == "3,0,0,running");
  CHECK(field.after("FFFFRFFF") == "0,0,0,running");
}

TEST_CASE("food is eaten once, on the last step too, and the last piece wins") {
  CHECK(Field("3 2\n.#\n#\n", 9).after("FFFF") == "1,0,1,running");
  CHECK(Field("4 1\n..##\n", 2).after("FF") == "2,0,1,timeout");
  CHECK(Field("4 1\n..##\n", 3).after("FFF") == "3,0,2,won");
  CHECK(Field("3 1\n#\n", 9).after("LRFF") == "2,0,0,running");
  CHECK(Field("3 1\n#\n", 9).after("FFF") == "0,0,1,won");
}

TEST_CASE("the follower eats both shipped trails") {
  const Field santa_fe("santa-fe", 600), long_road("long-road", 1500);
  CHECK(santa_fe.game.describe_level(0) == "32 x 32, 89 pieces of food");
  for (const Field* field : {&santa_fe, &long_road})
    CHECK(field->score(field->arena.manual.agents[0].program).won);
}

TEST_CASE("trails read the same however they are saved") {
  for (const char* text :
       {"3 3\n.#.\n...\n#..\n", "\n 3\t3 \r\n #  \r\n\r\n#", "Trail 2\n# by me\n3 3\n.#\n\n#",
        "3x3\n.#\n\n#\n\n\n", "3 3\r\r\n.#\r\r#\n", "3, 3\n.#\n.\n#\n"})
    CHECK(read_trail({"t.trl", text}).food == std::vector{1, 6});
}

TEST_CASE("a faulty trail is refused with its place") {
  CHECK_THAT(fault_in(""), test::contains("t.trl:1: the trail is empty"));
  CHECK_THAT(fault_in("###\n"), test::contains("t.trl:1: a trail starts with its width and height"));
  CHECK_THAT(fault_in("1001 2\n#\n"), test::contains("from 1 to 1000"));
  CHECK_THAT(fault_in("2 2\n..\n"), test::contains("no food"));
  CHECK_THAT(fault_in("2 2\n.o\n"), test::contains("t.trl:2:2: a row holds"));
  CHECK_THAT(fault_in("2 2\n..#\n"), test::contains("t.trl:2:3: this is outside"));
  CHECK_THAT(fault_in("2 1\n#\n#\n"), test::contains("t.trl:3:1: this is outside"));
}

TEST_CASE("lanes play random programs as the model does") {
  const auto [level, steps] = GENERATE(table<std::string, int>(
      {{"santa-fe", 600}, {"long-road", 901}, {"1 1\n#\n", 5}, {"5 3\n#.#\n.##.#\n#\n", 300}}));
  const Field field(level, steps);
  const std::vector<Program> programs = test::random_programs(field.arena, {"food-ahead"}, 200, steps);
  const std::vector<Outcome> outcomes = test::play_every_way(field.arena, programs, {0});
  std::int64_t skipped = 0;
  for (std::size_t i = 0; i < programs.size(); ++i) {
    INFO(one_line(programs[i], field.arena.language()));
    REQUIRE(test::fields_of(outcomes[i]) == test::fields_of(walk_beside(field, programs[i])));
    skipped += outcomes[i].skipped;
  }
  CHECK((skipped > 0 || steps == 5));
}

TEST_CASE("a loop is decided long before a long limit") {
  const Outcome outcome = Field("santa-fe", 100'000'000).score("move-forward");
  CHECK(outcome.score == 3);
  CHECK(outcome.ticks == 100'000'000);
  CHECK(outcome.ticks - outcome.skipped < 1000);
}

TEST_CASE("the Santa Fe trail and its scores are those of ECJ", "[reference]") {
  const auto folder = test::reference_data("ant");
  if (!folder) return;
  CHECK(read_trail(read_text_file(*folder / "santafe.trl")).food == Field("santa-fe", 1).game.trail->food);
  CHECK(read_trail(read_text_file(*folder / "losaltos.trl")).food.size() == 156);
  const TextFile table = read_text_file(*folder / "programs.csv");
  int rows = 0;
  for (const auto [number, row] : table.lines()) {
    if (!row.starts_with('(')) continue;
    const std::size_t first = row.find(','), last = row.rfind(',');
    const Field field("santa-fe", *parse_number<int>(row.substr(first + 1, last - first - 1)));
    CHECK(field.score(std::string(row.substr(0, first))).score == *parse_number<int>(row.substr(last + 1)));
    ++rows;
  }
  CHECK(rows == 20);
}

}  // namespace
}  // namespace gparcade::ant
