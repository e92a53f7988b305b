#include "gp/play/entry.hpp"
#include "gp/program/reader.hpp"
#include "tests/games/pacman/fixtures.hpp"

namespace gparcade::pacman {
namespace {

constexpr auto rating_tree = "(rate (subtract (min threat-distance 4) pellet-distance))";
constexpr auto action_tree = "(if-threat-within 3 from-threat to-dot)";

std::vector<double> scores(const std::string& program, test::Keys keys) {
  Settings options = test::settings_of(keys);
  const std::unique_ptr<Arena> arena = entry_of<PacMan>().open(options);
  std::vector<double> all;
  for (const Outcome& outcome :
       arena->score(arena->compile(read_program({"a.gp", program}, arena->language())), {1, 2, 3, 4}))
    all.insert(all.end(), {outcome.score, static_cast<double>(outcome.ticks)});
  return all;
}

TEST_CASE("Pac-Man coasts down a safe corridor, and is asked at junctions and in danger") {
  const test::ScratchFolder folder;
  const std::string level = folder.write("yard.txt", yard);
  const auto game = test::game_with<PacMan>({{"level", level}, {"coast", "2"}});
  State state = game.start(1);
  CHECK(game.asks(state));
  remove_ghosts(state);
  SECTION("in safety") {
    game.step(state, go(left));
    CHECK_FALSE(game.asks(state));
    game.step(state, go(right));
    CHECK(state.point_of(state.pac_man) == Point{5, 7});
  }
  SECTION("in danger") {
    place(state, blinky, {1, 4});
    game.step(state, go(left));
    CHECK(game.asks(state));
  }
  SECTION("not by default") {
    const auto plain = test::game_with<PacMan>({{"level", level}});
    plain.step(state, go(left));
    CHECK(plain.asks(state));
  }
}

TEST_CASE("coasting changes the play of both kinds of tree, or as in version 0.1 of rating trees alone") {
  const std::string preset = GENERATE("text", "arcade");
  const auto with = [&](const char* tree, const char* players) {
    return scores(tree, {{"preset", preset}, {"coast", "2"}, {"coast_for", players}});
  };
  for (const char* tree : {rating_tree, action_tree})
    CHECK(with(tree, "all") != scores(tree, {{"preset", preset}}));
  CHECK(with(rating_tree, "rating-trees") == with(rating_tree, "all"));
  CHECK(with(action_tree, "rating-trees") == scores(action_tree, {{"preset", preset}}));
}

TEST_CASE("games on one maze share it") {
  const auto one = test::game_with<PacMan>(), other = test::game_with<PacMan>({{"preset", "arcade"}});
  CHECK(one.start(1).maze == other.start(2).maze);
  CHECK(one.start(1).maze != test::game_with<PacMan>({{"level", "pocket"}}).start(1).maze);
}

}  // namespace
}  // namespace gparcade::pacman
