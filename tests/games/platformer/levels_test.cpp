#include "games/platformer/control/agent.hpp"
#include "games/platformer/control/agents.hpp"
#include "games/platformer/generator.hpp"
#include "games/platformer/level_file.hpp"
#include "games/platformer/reach.hpp"
#include "tests/games/platformer/scene.hpp"
#include "tests/support/files.hpp"

namespace gparcade::platformer {
namespace {

using test::contains;
using test::game_with;

std::string tour() { return test::game_with<Platformer>({{"level", "tour"}}).level_source(0); }

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string rewritten(const std::string& text) { return write_level(read_level({"a.txt", text})); }

/// Walkers, floor steps, tubes, piranhas, gaps, ledge tiles, coins, bricks and question blocks.
using Census = std::array<double, 9>;

void add_to_census(const Level& level, Census& census) {
  int last_floor = -1;
  Size{}.for_each_cell([&](Cell place) {
    const Tile tile = level.tiles.at(place);
    const bool is_top = level.tiles.at({place.column, place.row - 1}) != tile;
    const Kind kind = level.spawns.at(place).value_or(Kind::goal);
    census[0] += is_walker(kind);
    if (tile == Tile::ground && is_top)
      census[1] += std::exchange(last_floor, place.row) != place.row && place.column > 0;
    census[2] += (tile == Tile::tube && is_top) / 2.0;
    census[3] += kind == Kind::piranha;
    census[4] += (place.row == 14 && tile == Tile::air) / 3.0;
    census[5] += tile == Tile::ledge;
    census[6] += tile == Tile::coin;
    census[7] += is_brick(tile);
    census[8] += is_question(tile);
  });
}

}  // namespace

TEST_CASE("a level that is written and read again is the same") {
  CHECK(tour() == read_text_file(test::source_path("games/platformer/levels/tour.txt")).text);
  const auto game = game_with<Platformer>({{"difficulty", "0-8"}});
  for (Seed seed = 0; seed < 30; ++seed) CHECK(rewritten(game.level_source(seed)) == game.level_source(seed));
}

TEST_CASE("a title, line ends, empty lines, spacing and letter case do not matter") {
  const std::string clean = tour();
  CHECK(rewritten(replaced(clean, "\n", "  \r\n\r\n")) == clean);
  CHECK(rewritten(replaced(clean, " ", "\t ")) == clean);
  CHECK(rewritten(replaced(clean, " ", ",")) == clean);
  CHECK(rewritten(lower_case(clean)) == clean);
  CHECK(rewritten("My level\n" + clean) == clean);
  CHECK(rewritten(replaced(clean, "spawn", "SPAWN")) == clean);
}

TEST_CASE("a malformed level is refused with its line") {
  const auto [from, to, message] = GENERATE(table<const char*, const char*, const char*>({
      {"size 256 15", "My level", "a.txt:1: expected `size COLUMNS ROWS`, but found 'My level'"},
      {"size 256", "size 99999999999",
       "a.txt:1: the number of columns must be a whole number from 2 to 4096"},
      {"difficulty 6", "difficulty 9", "a.txt:2: the difficulty must be a whole number from 0 to 8"},
      {"start 32 32", "start nan 32", "a.txt:3: the start's x must be"},
      {"start 32 32", "start 32", "a.txt:3: expected `start X Y`"},
      {"start 32 32", "start 1.000 32.000", "a.txt:3: the start's x: '1.000' is ambiguous"},
      {"ticks 3000", "ticks 3.000", "a.txt:5: the limit of ticks: '3.000' is ambiguous"},
      {"mode 0", "mode 3", "a.txt:4: the mode"},
      {"ticks 3000", "ticks 0", "a.txt:5: the limit of ticks"},
      {"exit 255 12", "exit 256 12", "a.txt:6: the column"},
      {"tiles\n.", "tiles\n", "a.txt:8: expected a row of 256 tiles, but found 255"},
      {"tiles\n..", "tiles\n.Z", "a.txt:8: unknown tile 'Z' in column 1"},
      {"spawn 20 12 goomba", "spawn 20 15 goomba", "a.txt:23: the row"},
      {"spawn 20 12 goomba", "spawn 20 12 gomba", "a.txt:23: unknown enemy 'gomba'; did you mean 'goomba'?"},
      {"spawn 20 12", "spawn 30 12", "a.txt:24: this cell already has a spawn point"},
  }));
  const std::string text = replaced(tour(), from, to);
  CHECK_THAT(test::rejection([&] { rewritten(text); }), contains(message));
}

TEST_CASE("a level that is cut short is refused") {
  CHECK_THAT(test::rejection([] { rewritten(""); }), contains("a.txt:1: the file ends before"));
  const std::string text = tour().substr(0, tour().find("tiles\n") + 6 + 3 * 257);
  CHECK_THAT(test::rejection([&] { rewritten(text); }),
             contains("a.txt:10: expected 15 rows of tiles, but found 3"));
}

TEST_CASE("generated levels hold what MarioAI's hold") {
  // Means over 1000 of MarioAI's levels.
  const auto [difficulty, expected] = GENERATE(table<int, Census>({
      {0, {}},
      {1, {0, 33.2}},
      {2, {43.2, 33.2}},
      {3, {40.5, 31.3, 5.6, 0.8}},
      {6, {39.9, 27.8, 4.4, 0.7, 2.8, 17.0, 68.4, 76.0, 42.1}},
      {7, {78.0, 26.3, 5.5, 1.6, 4.8, 13.8, 52.8, 62.4, 34.8}},
      {8, {113.5, 24.9, 6.4, 2.7, 6.2, 11.5, 45.3, 55.0, 30.2}},
  }));
  constexpr int levels = 300;
  // Four standard errors, from the spread of single levels.
  constexpr Census margins = {2, 1, 0.8, 0.4, 0.5, 4, 5, 5, 3};
  Census census{};
  Random random(1);
  for (int i = 0; i < levels; ++i) add_to_census(generate_level(difficulty, random), census);
  for (std::size_t i = 0; i < census.size(); ++i) {
    CAPTURE(difficulty, i);
    CHECK(census[i] / levels == Approx(expected[i]).margin(expected[i] == 0 ? 0 : margins[i]));
  }
}

TEST_CASE("the option difficulty takes a number, a range or a list") {
  const auto game = game_with<Platformer>({{"difficulty", "1-3, 8"}});
  std::array<int, max_difficulty + 1> drawn{};
  for (Seed seed = 0; seed < 100; ++seed) drawn[game.start(seed).level->difficulty] = 1;
  CHECK(drawn == std::array{0, 1, 1, 1, 0, 0, 0, 0, 1});
  for (const char* text : {"9", "-1", "3-1", "1-", "easy", "1,", "", "1--3"})
    CHECK_THAT(test::rejection([&] {
                 game_with<Platformer>({{"difficulty", text}});
               }),
               contains("difficulty: expected"));
}

TEST_CASE("the search finds what a jump reaches, and no more") {
  // The feet rise 66.5 pixels, so a large player's head reaches row 8 and not row 7.
  Level level = level_with(
      {"..........o.........?", "......o.........?", "", "", "", "", "............................B"});
  const Reach reach = explore(level);
  CHECK(reach.exit);
  CHECK(reach.has({6, 8}));
  CHECK(reach.has({16, 8}));
  CHECK_FALSE(reach.has({10, 7}));
  CHECK_FALSE(reach.has({20, 7}));
  CHECK_FALSE(reach.has({28, 13}));

  level.tiles.fill(100, 10, 14, Tile::stone);
  CHECK(explore(level).exit);
  level.tiles.set({100, 9}, Tile::stone);
  CHECK_FALSE(explore(level).exit);
}

TEST_CASE("a coin goes with the block that was the only way up to it") {
  Level level = level_with({"....o", "", "", "", "", "", "....B"});
  CHECK(explore(level).has({4, 7}));
  CHECK(keep_reachable(level));
  CHECK(write_level(level) == write_level(level_with()));
}

TEST_CASE("the option reachable leaves coins and blocks, all within reach") {
  const auto game = game_with<Platformer>({{"reachable", "true"}, {"difficulty", "6-8"}});
  for (Seed seed = 0; seed < 4; ++seed) {
    const State state = game.start(seed);
    const Reach reach = explore(*state.level);
    int kept = 0, reached = 0;
    Size{}.for_each_cell([&](Cell place) {
      if (state.tiles.at(place) != Tile::coin && !is_block(state.tiles.at(place))) return;
      ++kept;
      reached += reach.has(place);
    });
    CHECK(reach.exit);
    CHECK(kept > 10);
    CHECK(reached == kept);
  }
}

TEST_CASE("a game of several levels carries the score and the mode") {
  const auto game = game_with<Platformer>({{"levels", "3"}, {"difficulty", "1"}, {"ticks", "900"}});
  State state = game.start(5);
  state.player.mode = Mode::large;
  while (state.level_index == 0) REQUIRE(game.step(state, JumperAgent{}(View(state))));
  CHECK(state.tally.score == 500);
  CHECK(state.player.mode == Mode::large);
  CHECK(state.player.x == 32);
  CHECK(state.time_left() == 60);
  CHECK(write_level(*state.level) != game.level_source(5));

  const Outcome outcome = play(game, JumperAgent{}, 5);
  CHECK(outcome.won);
  CHECK(outcome.score == 1500);
  CHECK(outcome.fitness == Approx(3 * 1.2 + 3 * 0.5));
}

}  // namespace gparcade::platformer
