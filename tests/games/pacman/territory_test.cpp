#include "games/pacman/territory.hpp"

#include "tests/games/pacman/fixtures.hpp"

namespace gparcade::pacman {

TEST_CASE("a territory has the junctions and energizers that Pac-Man reaches first") {
  State state = game_on(yard);
  remove_ghosts(state);
  const auto towards = [&](Direction way) { return survey_territories(state)[index_of(way)]; };
  // To each side he passes an energizer after 6 steps, and then the junctions at the tunnel and above it.
  CHECK(towards(left).refuge == 6);
  CHECK(towards(left).junctions == towards(right).junctions);
  CHECK(towards(down).junctions == 0);
  CHECK(towards(down).refuge == Territory::no_refuge);

  Ghost& ghost = place(state, blinky, {1, 5});
  CHECK(towards(left).junctions == 0);
  CHECK(towards(left).refuge == Territory::no_refuge);
  CHECK(Senses(state).oncoming_distance(left) == 8);
  CHECK(Senses(state).oncoming_distance(down) == 99);

  ghost.frightened = true;
  state.fright_ticks = 9;
  CHECK(towards(left).refuge == 6);
  CHECK(towards(left).junctions == 1);
  CHECK(towards(left).depth == 8);
}

}  // namespace gparcade::pacman
