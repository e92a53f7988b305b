#include "games/pacman/greedy.hpp"
#include "tests/games/pacman/fixtures.hpp"
#include "tests/support/measured.hpp"

namespace gparcade::pacman {
namespace {

using test::contains;

std::string sample_path(const std::string& name) { return test::source_path("tests/formats/pacman/" + name); }
State game_on_sample(const std::string& name, Preset preset = Preset::text) {
  return game_on(read_text_file(sample_path(name)).text, preset);
}
std::string fault_of_lay(const std::string& text) {
  return test::rejection([&] { read_layout({"a.lay", text}); });
}

TEST_CASE("a Berkeley maze reads, and is written in our own characters") {
  const auto game = test::game_with<PacMan>({{"level", sample_path("berkeley-style.lay")}});
  CHECK(game.describe_level(0) == "8 x 5; reachable tiles: 14, dots: 11, energizers: 1, ghosts: 1");
  CHECK(game.level_source(0) == "%%%%%%%%\n%S..o.G%\n%.%%%%.%\n%......%\n%%%%%%%%\n");
  CHECK(game_on(game.level_source(0)).point_of(blinky) == Point{6, 1});
  CHECK(game_on("%%%%%\n%P .%\n%%%%%\n").maze->pellet_count == 1);
}

TEST_CASE("ghosts start on the floor in reading order, and more than four repeat the characters") {
  const State state = game_on_sample("crowd.lay", GENERATE(Preset::text, Preset::arcade));
  const std::vector<Point> starts{{1, 1}, {3, 1}, {5, 1}, {1, 3}, {3, 3}, {5, 3}};
  for (int number = 0; number < std::ssize(starts); ++number) {
    CHECK(state.ghosts[number].tile == state.maze->tile_at(starts[number]));
    CHECK(state.maze->beats[number].corner == state.maze->beats[number % 4].corner);
  }
  CHECK(Senses(state).threat_distance(state.pac_man.tile) == 5);
  CHECK(Senses(state).second_threat_distance(state.pac_man.tile) == 7);
  CHECK(test::game_with<PacMan>({{"level", sample_path("crowd.lay")}}).describe_level(0) ==
        "15 x 5; reachable tiles: 22, dots: 14, energizers: 1, ghosts: 6, and 1 left out as walled off from "
        "Pac-Man");
}

TEST_CASE("a ghost of the second squad kills, and when eaten returns to its start") {
  State state = game_on_sample("crowd.lay");
  state.ghosts[5].tile = state.maze->tile_at({10, 2});
  state.ghosts[5].heading = down;
  SECTION("as a threat") {
    state.ghosts[5].clock.phase = 1;
    play(state, 1, go(up));
    CHECK(state.status == Status::lost);
    CHECK(state.killer == pinky);
  }
  SECTION("as prey") {
    state.ghosts[5].frightened = true;
    state.fright_ticks = 10;
    play(state, 1, go(up));
    CHECK(state.ghosts_eaten == 1);
    CHECK(state.point_of(5) == Point{5, 3});
    CHECK((state.ghosts[5].in_maze() && !state.ghosts[5].frightened));
  }
}

TEST_CASE("the measures count what was eaten, and the ending names the ghost") {
  auto won = test::measured<PacMan>("move-right", "%%%%%%%%%%\n%Po.   .G%\n%%%%%%%%%%\n");
  CHECK(won.measures["energizers"] == 1);
  CHECK(won.measures["ghosts"] == 1);
  auto lost = test::measured<PacMan>("move-left", "%%%%%%%%\n%.P  G.%\n%%%%%%%%\n");
  CHECK(lost.ending == "caught by Blinky");
  CHECK(std::vector{lost.measures["pellets"], lost.measures["cleared"], lost.measures["deaths"]} ==
        std::vector{1.0, 0.5, 1.0});
}

TEST_CASE("a faulty Berkeley maze is refused with its place") {
  CHECK_THAT(fault_of_lay("%%%%%\n%P.P%\n%%%%%\n"), contains("a.lay:2:4: a second P"));
  CHECK_THAT(fault_of_lay("%%%%%\n%1.2%\n%%%%%\n"), contains("capture contest"));
  CHECK_THAT(fault_of_lay("%%%%%\n%P%.%\n%%%%%\n"), contains("a.lay:2:4: Pac-Man cannot reach this pellet"));
  const std::string wall(69, '%');
  CHECK_THAT(fault_of_lay(wall + "\n%P." + std::string(65, 'G') + "%\n" + wall),
             contains("a.lay:2:68: the maze has more"));
  std::string both = yard;
  both[both.find("   S")] = 'G';
  CHECK_THAT(fault_of_lay(both), contains("this maze has both"));
}

TEST_CASE("Berkeley's own mazes load and play", "[reference]") {
  const auto folder = test::reference_data("formats/public");
  if (!folder) return;
  const auto [name, size] = GENERATE(table<std::string, std::string>({{"smallClassic.lay", "20 x 7;"},
                                                                      {"mediumClassic.lay", "15 x 11;"},
                                                                      {"trappedClassic.lay", "8 x 5;"}}));
  const auto game = test::game_with<PacMan>({{"level", *folder / name}});
  CHECK_THAT(game.describe_level(0), contains(size) && contains("ghosts: 2"));
  State state = game.start(1);
  while (game.step(state, greedy_action(state))) continue;
  CHECK((state.status == Status::won || state.status == Status::lost));
}

}  // namespace
}  // namespace gparcade::pacman
