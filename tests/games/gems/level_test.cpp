#include "games/gems/generator.hpp"
#include "games/shipped.hpp"
#include "tests/games/gems/sketch.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade::gems::test {
namespace {

using namespace gparcade::test;

TEST_CASE("a level reads the same however it was saved") {
  const std::string clean = "3,2,50,1\n00,08,05\n19,02,46\n";
  const std::string saved = GENERATE(
      as<std::string>(), "3,2,50,1\n00,08,05\n19,02,46", "3|2|50|1\n0|8|5\n19|2|46\n",
      "3;2;50;1\r\n0;8;5;\r\n19;2;46;\r\n;;;\r\n\r\n", "3\t2\t50\t1\n0\t8\t5\t\n19\t2\t46\t\n\t\t\t\n",
      "\xEF\xBB\xBF"
      "3,2,50,1,,\n 0,  8,  5 \n\n19,  2, 46\n",
      "\"3\",\"2\",\"50\",\"1\"\n\"00\",\"08\",\"05\"\n19,2,46\n",
      "3,2,50,1\nThe cave\n0.0,8.0,5.0\n1.9E+01,2,46\n",
      "Cave 1,,,\n\nwidth,height,ticks,gems\n3,2,50,1\n0,8,5\n19,2,46\n");
  const ScratchFolder folder;
  CHECK(write_level(read_level(read_text_file(folder.write("cave.csv", saved)))) == clean);
}

TEST_CASE("a faulty level is refused with its line and cause") {
  const std::pair<std::string, std::string> faults[] = {
      {"", "cave:1: no line gives the width"},
      {"2 1 9 0\n0 1", "cave:1: no line gives the width"},
      {"2,1,9\n0,1", "cave:1: expected 4 fields"},
      {"0,1,9,0\n0", "cave:1: field 1: the width must be a whole number from 1 to 512, not '0'"},
      {"1,513,9,0\n0", "cave:1: field 2: the height"},
      {"1,1,0,0\n0", "cave:1: field 3: the tick limit"},
      {"1,1,99999999999,0\n0", "cave:1: field 3: the tick limit"},
      {"1,1,9,-1\n0", "cave:1: field 4: the number of gems required"},
      {"2,2,9,0\n0,1\n1", "cave:3: the width is 2, but this row has 1 fields"},
      {"2,1,9,0\n0,1,1", "cave:2: the width is 2, but this row has 3 fields"},
      {"2,2,9,0\n0,1", "cave:2: the height is 2, but the file ends after 1 rows"},
      {"2,1,9,0\n0,1\n\n1,1", "cave:4: the height is 1, but this is row 2"},
      {"2,1,9,0\n0,47", "cave:2: field 2: a cell ID must be a whole number from 0 to 46, not '47'"},
      {"2,1,9,0\n0,x", "not 'x'"},
      {"2,1,9,0\n0,1.5", "not '1.5'"},
      {"2,1,9,0\n0,nan", "not 'nan'"},
      {"3,1,9,0\n0,,1", "cave:2: field 2: a cell ID must be a whole number from 0 to 46, not empty"},
      {"2,1,9,0\n1,1", "cave:1: the cave has no agent"},
      {"1,2,9,0\n0\n0", "cave:3: field 1: a second agent (ID 0); the first is on line 2"},
      {std::string(3'000'000, ','), "cave:1: the line is longer"},
  };
  for (const auto& fault : faults)
    CHECK_THAT(rejection([&] { read_level({"cave", fault.first}); }), contains(fault.second));
}

TEST_CASE("the public caves read as they are", "[reference]") {
  const auto levels = reference_data("gems/levels");
  if (!levels) return;
  for (int cave = 1; cave <= 20; ++cave) {
    const TextFile file =
        read_text_file(*levels / ((cave < 10 ? "bd_0" : "bd_") + std::to_string(cave) + ".txt"));
    CHECK(write_level(read_level(file)) == file.text + '\n');
  }
}

TEST_CASE("the shipped caves hold every element") {
  using enum Cell;
  const std::vector<std::string> names = shipped_level_names("gems");
  CHECK(names.size() >= 10);
  Kinds seen;
  for (const std::string& name : names)
    for (const Cell cell : game_with<Gems>({{"level", name}}).level(0).cells) seen = seen | Kinds(cell);
  for (const Kinds species : {kinds::fireflies, kinds::butterflies, kinds::oranges})
    CHECK(seen.meets(species));
  for (const Cell cell : {boulder, gem, brick, dormant_magic_wall, blob, nut, bomb}) CHECK(seen.has(cell));
  for (const Cell key : {red_key, blue_key, green_key, yellow_key})
    CHECK((seen.has(key) && seen.has(gate_of(key))));
}

TEST_CASE("only generated caves, blobs and oranges bring chance") {
  CHECK_FALSE(game_with<Gems>({{"level", "quarry"}}).has_chance());
  for (const char* level : {"generated", "ooze", "orchard"})
    CHECK(game_with<Gems>({{"level", level}}).has_chance());
}

TEST_CASE("a generated cave depends on its seed alone, is a valid level and starts at rest") {
  const grid::Extent extent = GENERATE(grid::Extent{12, 8}, grid::Extent{32, 18}, grid::Extent{100, 9});
  for (Seed seed = 0; seed < 40; ++seed) {
    const std::string text = write_level(generate_level(extent, seed));
    REQUIRE(text == write_level(generate_level(extent, seed)));
    REQUIRE(text != write_level(generate_level(extent, seed + 1)));
    const Level level = read_level({"generated", text});
    REQUIRE(level.count(kinds::exits) == 1);
    REQUIRE(level.count(kinds::gems) > level.gems_required);
    REQUIRE(sketch_of(after(State(level), "-")).find_first_of("og%$") == std::string::npos);
  }
}

}  // namespace
}  // namespace gparcade::gems::test
