#include "games/gems/bearings.hpp"

#include "tests/games/gems/sketch.hpp"
#include "tests/support/catch.hpp"

namespace gparcade::gems::test {

TEST_CASE("a toll makes the way under a boulder the longer one") {
  const State state(level_of(".O..|@..G|...."));
  Terrain terrain;
  // The actions are: wait, up, right, down, left.
  CHECK(goal_distances(state, terrain, 0) == Bearings{3, 4, 2, 4, 3});
  const Bearings careful = goal_distances(state, terrain, 10);
  CHECK(careful[0] == 5);
  CHECK(careful[2] == 12);
  CHECK(careful[3] == 4);
}

TEST_CASE("without a path to a gem, the siege leads to the dirt that is nearest to it") {
  const State state(level_of(".@  .=G"));
  Terrain terrain;
  CHECK(goal_distances(state, terrain, 0)[stay] == pathless);
  CHECK(siege_distances(state, terrain)[stay] == 3);
}

TEST_CASE("a deadly move all but always kills, and a pit under a boulder is close to that") {
  Random random(5);
  int deaths = 0;
  for (int cave = 0; cave < 500; ++cave) {
    const State state = random_cave(random, "....===o<");
    for (const Direction way : grid::directions) {
      const int cell = destination(state, way);
      if (cell == state.agent || danger_at(state, cell) != Danger::deadly) continue;
      State next = state;
      advance(next, action_of(way));
      deaths += next.status == Status::dead ? 1 : -10;
    }
  }
  CHECK(deaths > 100);
  const State pit(level_of("=O=|=@=|=.=|==="));
  CHECK(danger_at(pit, pit.board.cell_at({1, 2})) == Danger::close);
}

}  // namespace gparcade::gems::test
