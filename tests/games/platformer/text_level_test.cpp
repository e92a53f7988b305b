#include <fmt/format.h>

#include "games/platformer/control/agent.hpp"
#include "games/platformer/control/agents.hpp"
#include "games/platformer/level_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/measured.hpp"

namespace gparcade::platformer {
namespace {

using test::contains;

std::string sample_path(const std::string& name) {
  return test::source_path("tests/formats/platformer/" + name);
}
Level level_of(const std::string& text) { return read_level({"a.txt", text}); }
std::string fault_in(const std::string& text) {
  return test::rejection([&] { level_of(text); });
}

/// Air over one row of ground.
std::string plain(int columns, int rows) {
  std::string text;
  for (int row = 1; row <= rows; ++row) text.append(columns, row < rows ? '-' : 'X').append("\n");
  return text;
}

TEST_CASE("each letter of a Mario text level becomes its nearest tile") {
  const auto game = test::game_with<Platformer>({{"level", sample_path("every-letter.txt")}});
  const std::string source = game.level_source(0);
  CHECK(source.starts_with("size 30 16\ndifficulty 0\nstart 40 223\nmode 0\nticks 3000\nexit 27 12\n"));
  CHECK(source.ends_with(
      "..............................\n"
      "......!?!?BCPC.U....oo........\n"
      "....................---.......\n"
      "........................X.....\n"
      "..............TT.TT.....X..E..\n"
      "..............TT.TT.....X..X..\n"
      "##############################\n"
      "##############################\n"
      "spawn 5 13 goomba\nspawn 6 13 goomba\nspawn 7 13 winged-goomba\nspawn 8 13 green-koopa\n"
      "spawn 9 13 winged-green-koopa\nspawn 10 13 red-koopa\nspawn 11 13 winged-green-koopa\n"
      "spawn 12 13 spiky\nspawn 13 13 winged-spiky\nspawn 14 12 piranha\n"));
  CHECK(write_level(level_of(source)) == source);
  CHECK(game.describe_level(0) ==
        "30 x 16, difficulty 0, 10 enemies, 2 coins, 8 blocks, 3000 ticks; read 3 cannon tiles as stone, "
        "2 hidden blocks as air, 1 extra-life brick as coin brick, 1 winged red koopa as green");
}

TEST_CASE("a level without marks runs from its first floor to its last column") {
  const auto game = test::game_with<Platformer>({{"level", sample_path("mario-text-level.txt")}});
  CHECK_THAT(game.level_source(0),
             contains("size 40 15\ndifficulty 0\nstart 8 207\nmode 0\nticks 3000\nexit 39 12\n"));
  CHECK_FALSE(play(game, SprinterAgent{}, 0).won);
  CHECK(play(game, LookaheadAgent{}, 0).won);

  std::string underground = plain(20, 14);
  for (int row = 2; row < 13; ++row) underground[row * 21] = 'S';
  CHECK(level_of(underground).new_player().own_cell() == Cell{1, 12});
}

TEST_CASE("a level of any allowed size is crossed, and its gaps are fatal") {
  const auto [columns, rows] = GENERATE(table<int, int>({{2, 14}, {19, 16}, {300, 15}, {4096, 16}}));
  const test::ScratchFolder folder;
  const auto sprint_through = [&](const std::string& text) {
    return play(test::game_with<Platformer>({{"level", folder.write("a.txt", text)}}), SprinterAgent{}, 0);
  };
  std::string text = plain(columns, rows);
  CHECK(sprint_through("My level\n\n" + text).won);
  if (columns < 19) return;
  text.replace(text.size() - 12, 8, 8, '-');
  CHECK(std::string(sprint_through(text).ending) == "fell");
}

TEST_CASE("the measures count coins, damage and distance, and the ending names the enemy") {
  std::string level = plain(40, 14);
  level.replace(12 * 41 + 2, 3, "ooo");
  constexpr auto walk = "(keys false true false false)";
  auto won = test::measured<Platformer>(walk, level);
  CHECK(std::vector{won.measures["coins"], won.measures["distance"], won.measures["levels"],
                    won.measures["died"]} == std::vector<double>{3, 40, 1, 0});
  auto lost = test::measured<Platformer>(walk, level.replace(12 * 41 + 15, 1, "y"));
  CHECK(lost.ending == "killed by a spiky");
  CHECK(std::vector{lost.measures["damage"], lost.measures["kills"], lost.measures["died"]} ==
        std::vector<double>{1, 0, 1});
  CHECK(lost.measures["distance"] < 15);
}

TEST_CASE("a faulty text level is refused with its place") {
  CHECK_THAT(fault_in(plain(4097, 15)), contains("a.txt:1: a Mario text level has 2 to 4096 columns"));
  CHECK_THAT(fault_in(plain(30, 13)),
             contains("a.txt:13: a Mario text level has 14 to 16 rows, but this has 13"));
  CHECK_THAT(fault_in(plain(30, 15).erase(31, 1)),
             contains("a.txt:2: the first row has 30 tiles, but this has 29"));
  CHECK_THAT(fault_in(plain(30, 15).replace(33, 1, "Z")),
             contains("a.txt:2:3: a Mario text level has no letter 'Z'"));
  CHECK_THAT(fault_in(plain(30, 15).replace(33, 2, "FM")),
             contains("a.txt:2:3: the finish must lie to the right"));
}

TEST_CASE("text rows under our own header are not taken for a sky of ledges") {
  const int columns = GENERATE(8, 256);
  const std::string header =
      fmt::format("size {} 15\ndifficulty 0\nstart 32 32\nmode 2\nticks 3000\nexit 7 13\ntiles\n", columns);
  CHECK_THAT(fault_in(header + plain(columns, 15)),
             contains("a.txt:7: the rows below are those of a Mario text level"));
}

TEST_CASE("public text levels load, and read back the same from our own form", "[reference]") {
  const auto folder = test::reference_data("formats/public");
  if (!folder) return;
  const auto [name, size, enemies] = GENERATE(table<std::string, std::string, std::string>({
      {"mario-original-lvl-1.txt", "202 x 16", " 15 enemies"},
      {"mario-ge-lvl-1.txt", "200 x 16", " 6 enemies"},
      {"mario-notch-lvl-1.txt", "200 x 16", " 3 enemies"},
      {"mario-ore-lvl-1.txt", "200 x 16", " 13 enemies"},
      {"vglc-mario-1-1.txt", "202 x 14", " 15 enemies"},
  }));
  const auto game = test::game_with<Platformer>({{"level", *folder / name}});
  CHECK_THAT(game.describe_level(0), contains(size) && contains(enemies));
  CHECK(write_level(level_of(game.level_source(0))) == game.level_source(0));
}

}  // namespace
}  // namespace gparcade::platformer
