#include <map>

#include "games/pacman/ghosts.hpp"
#include "tests/games/pacman/fixtures.hpp"

namespace gparcade::pacman {
namespace {

/// One tick in which Pac-Man, far from harm, eats a pellet of the yard's bottom left corner.
void feed(State& state, Pellet pellet = Pellet::dot) {
  place(state, {2, 7});
  state.pellets[state.maze->tile_at({1, 7})] = pellet;
  play(state, 1);
}

/// One tick in which Pac-Man meets a ghost head on.
void meet(State& state, GhostName name, bool frightened) {
  place(state, {6, 7});
  place(state, name, {4, 7}, right).frightened = frightened;
  play(state, 1);
}

/// Plays while nothing can catch Pac-Man: he stands still, and each ghost in the maze is put back each tick.
template <class Condition>
int ticks_until(State& state, Condition holds) {
  const int began = state.ticks;
  while (!holds() && state.ticks < 20'000) {
    place(state, {7, 8}, down);
    for (Ghost& ghost : state.ghosts)
      if (ghost.in_maze()) ghost.tile = state.maze->tile_at({10, 1});
    play(state, 1);
  }
  return state.ticks - began;
}

/// The number of pellets after which each ghost is in the maze.
std::array<int, 4> release_points(State state) {
  std::array<int, 4> points{-1, -1, -1, -1};
  for (int eaten = 0; eaten < 100; ++eaten) {
    state.hungry_ticks = 0;
    release_due_ghosts(state);
    for (const GhostName name : ghost_names)
      if (points[name] < 0 && state.ghosts[name].in_maze()) points[name] = eaten;
    --state.pellets_left;
  }
  return points;
}

TEST_CASE("a blocked direction turns Pac-Man in text, and is ignored in arcade") {
  State text = game_on(yard);
  play(text, 1, go(up));
  CHECK(text.point_of(text.pac_man) == Point{7, 7});
  CHECK(text.pac_man.heading == up);
  State arcade = game_on(yard, Preset::arcade);
  play(arcade, 1, go(right));  // He has no step yet.
  play(arcade, 1, go(up));
  CHECK(arcade.point_of(arcade.pac_man) == Point{6, 7});
}

TEST_CASE("a tunnel is one step") {
  State state = game_on(yard);
  place(state, {0, 5});
  place(state, blinky, {14, 5}, right).frightened = true;
  play(state, 1);
  CHECK(state.point_of(state.pac_man) == Point{14, 5});
  CHECK(state.ghosts_eaten == 1);
}

TEST_CASE("only shared and exchanged tiles collide") {
  const auto status_after = [](Point ghost, Direction heading) {
    State state = game_on(yard, Preset::arcade);
    state.lives = 1;
    place(state, {2, 3});
    place(state, blinky, ghost, heading);
    play(state, 1);
    return state.status;
  };
  CHECK(status_after({1, 2}, down) == Status::lost);
  CHECK(status_after({1, 3}, down) == Status::lost);
  CHECK(status_after({1, 3}, left) == Status::playing);
}

TEST_CASE("ghosts pay 200 each in text, and double in arcade until the next energizer") {
  for (const Preset preset : {Preset::text, Preset::arcade}) {
    State state = game_on(yard, preset);
    feed(state, Pellet::energizer);
    CHECK(state.score == (state.arcade() ? 50 : 10));
    for (const GhostName name : ghost_names) meet(state, name, true);
    CHECK(state.score == (state.arcade() ? 3050 : 810));
    feed(state, Pellet::energizer);
    meet(state, blinky, true);
    CHECK(state.score == (state.arcade() ? 3300 : 1020));
  }
}

TEST_CASE("fright lasts by preset and level, spares ghosts at home, and stops the mode clock") {
  const auto [preset, level, ticks] = GENERATE(table<Preset, int, int>(
      {{Preset::text, 1, 25}, {Preset::arcade, 1, 60}, {Preset::arcade, 6, 50}, {Preset::arcade, 18, 10}}));
  State state = game_on(yard, preset, level);
  feed(state, Pellet::energizer);
  CHECK(state.ghosts[pinky].in_maze());
  CHECK_FALSE(state.ghosts[pinky].frightened);
  CHECK(1 + ticks_until(state, [&] { return !state.ghosts[blinky].frightened; }) == ticks);
  CHECK(state.clock.elapsed + state.ghosts[blinky].clock.elapsed == 0);
}

TEST_CASE("an energizer without fright still reverses the ghosts") {
  State state = game_on(yard, Preset::arcade, GENERATE(17, 19, 40));
  place(state, blinky, {10, 1}, right);
  feed(state, Pellet::energizer);
  CHECK_FALSE(state.ghosts[blinky].frightened);
  CHECK(state.point_of(blinky) == Point{9, 1});
}

TEST_CASE("scatter and chase follow the schedule") {
  const auto [preset, level, schedule] =
      GENERATE(table<Preset, int, Schedule>({{Preset::text, 1, {42, 50, 42, 50, 33, 50, 33}},
                                             {Preset::arcade, 1, {70, 200, 70, 200, 50, 200, 50}},
                                             {Preset::arcade, 4, {70, 200, 70, 200, 50, 10330, 1}},
                                             {Preset::arcade, 5, {50, 200, 50, 200, 50, 10370, 1}}}));
  State state = game_on(yard, preset, level);
  const ModeClock& clock = state.arcade() ? state.clock : state.ghosts[blinky].clock;
  bool scatters = true;
  for (const int ticks : schedule) {
    CHECK(ticks_until(state, [&] { return clock.scatters() != scatters; }) == ticks);
    CHECK(state.ghosts[blinky].must_reverse == state.arcade());
    scatters = !scatters;
  }
  ticks_until(state, [&] { return clock.scatters(); });
  CHECK(state.ticks == 20'000);
}

TEST_CASE("ghosts first come out by the pellets eaten") {
  CHECK(release_points(game_on_courtyard(Preset::text)) == std::array{0, 0, 30, 93});  // 185 of 278 left.
  CHECK(release_points(game_on_courtyard(Preset::arcade, 1)) == std::array{0, 0, 30, 90});
  CHECK(release_points(game_on_courtyard(Preset::arcade, 2)) == std::array{0, 0, 0, 50});
  CHECK(release_points(game_on_courtyard(Preset::arcade, 3)) == std::array{0, 0, 0, 0});
}

TEST_CASE("a lost life resets the movers, keeps the pellets eaten, and counts releases afresh") {
  State state = game_on(yard, Preset::arcade);
  feed(state);
  meet(state, pinky, false);
  CHECK(state.lives == 2);
  CHECK(state.pellets_left == state.maze->pellet_count - 1);
  CHECK(state.point_of(state.pac_man) == Point{7, 7});
  CHECK(state.point_of(blinky) == Point{7, 3});
  CHECK(release_points(state) == std::array{0, 7, 17, 32});
}

TEST_CASE("hunger brings ghosts out in arcade only") {
  State text = game_on(yard);
  CHECK(ticks_until(text, [&] { return text.ghosts[inky].in_maze(); }) == 20'000);
  State state = game_on(yard, Preset::arcade);
  CHECK(ticks_until(state, [&] { return state.ghosts[inky].in_maze(); }) == 40);
  CHECK(ticks_until(state, [&] { return state.ghosts[clyde].in_maze(); }) == 40);
  State later = game_on(yard, Preset::arcade, 5);
  meet(later, blinky, false);
  CHECK(ticks_until(later, [&] { return later.ghosts[pinky].in_maze(); }) == 30);
}

TEST_CASE("an eaten ghost returns by pellets in text, and by time in arcade") {
  State text = game_on(yard);
  for (const GhostName name : {inky, clyde, blinky}) meet(text, name, true);
  CHECK(text.point_of(blinky) == Point{7, 3});
  CHECK(text.pellets_left == 33);
  CHECK(release_points(text) == std::array{0, 0, 30, 12});
  State arcade = game_on(yard, Preset::arcade);
  meet(arcade, blinky, true);
  CHECK(1 + ticks_until(arcade, [&] { return arcade.ghosts[blinky].in_maze(); }) == 10 + 14);
}

TEST_CASE("arcade speeds depend on the level, on eating, on fright and on the ground") {
  State state = game_on(yard, Preset::arcade);
  std::vector<int> tiles;
  for (int tick = 0; tick < 8; ++tick) {
    play(state, 1);
    tiles.push_back(state.point_of(state.pac_man).x);
  }
  CHECK(tiles == std::vector{7, 6, 5, 4, 3, 3, 2, 1});
  CHECK(pac_man_speed(state) == 79);
  play(state, 2);  // Into the wall.
  CHECK(pac_man_speed(state) == 90);
  CHECK(arcade_speed(state, blinky) == 50);
  place(state, blinky, {1, 5}).frightened = true;
  CHECK(arcade_speed(state, blinky) == 40);
  CHECK(pac_man_speed(game_on(yard, Preset::arcade, 20)) == 100);
  CHECK(pac_man_speed(game_on(yard, Preset::arcade, 21)) == 90);
}

TEST_CASE("Elroy is faster and ignores scatter, but waits for Clyde after a lost life") {
  State state = game_on(yard, Preset::arcade);
  const Sighting seen{{1, 7}, left, {7, 1}};
  place(state, blinky, {7, 1}, up);
  for (const auto& [pellets, speed] : {std::pair{21, 75}, {20, 80}, {11, 80}, {10, 85}}) {
    state.pellets_left = pellets;
    CHECK(arcade_speed(state, blinky) == speed);
    CHECK(choose_in_arcade(state, blinky, seen) == (speed == 75 ? right : left));
  }
  meet(state, blinky, false);
  CHECK(arcade_speed(state, blinky) == 75);
  release(state, clyde);
  CHECK(arcade_speed(state, blinky) == 85);
}

TEST_CASE("fruit appears at the 70th and 170th pellet, for 95 ticks") {
  const auto [level, points] = GENERATE(table<int, int>({{1, 100}, {4, 500}, {12, 3000}, {30, 5000}}));
  State state = game_on(yard, Preset::arcade, level);
  auto large = std::make_shared<Maze>(*state.maze);
  state.pellets_left = large->pellet_count = 200;
  state.maze = large;
  remove_ghosts(state);
  while (state.fruit_ticks == 0) feed(state);
  CHECK(state.pellets_eaten == 70);
  CHECK(1 + ticks_until(state, [&] { return state.fruit_ticks == 0; }) == 95);
  while (state.fruit_ticks == 0) feed(state);
  CHECK(state.pellets_eaten == 170);
  place(state, {8, 7});
  play(state, 1);
  CHECK(state.score == 1700 + points);
  CHECK(state.fruit_ticks == 0);
}

TEST_CASE("10,000 points give one more life in arcade") {
  State state = game_on(yard, Preset::arcade);
  state.score = 9980;
  for (const int lives : {3, 4, 4}) {
    feed(state);
    CHECK(state.lives == lives);
  }
}

TEST_CASE("the last pellet wins text and refills arcade, unless it costs the last life") {
  const auto finish = [](Preset preset, bool caught) {
    State state = game_on(yard, preset);
    state.pellets_left = 1;
    if (caught) place(state, blinky, {1, 6}, down).clock.phase = 1;
    feed(state);
    return state;
  };
  CHECK(finish(Preset::text, false).status == Status::won);
  CHECK(finish(Preset::text, true).status == Status::lost);
  const State next = finish(Preset::arcade, true);
  CHECK(next.level == 2);
  CHECK(next.lives == 2);
  CHECK(next.pellets == next.maze->pellets);
  CHECK(release_points(next) == std::array{0, 0, 0, 50});
}

TEST_CASE("a text ghost tours its waypoints, and wanders one step at each") {
  State state = game_on(yard);
  place(state, blinky, {5, 1});
  std::vector<int> columns;
  for (int tick = 0; tick < 4; ++tick) {
    play(state, 1, go(up));
    columns.push_back(state.point_of(blinky).x);
  }
  CHECK(columns == std::vector{4, 3, 4, 5});
  CHECK(state.maze->beats[inky].waypoints == std::vector{state.maze->tile_at({13, 7})});
}

TEST_CASE("text ghosts fall back where a target is no floor") {
  State state = game_on(yard);
  for (const GhostName name : ghost_names) place(state, name, {7, 1}).clock.phase = 1;
  const Sighting seen{{3, 3}, down, {7, 1}};
  CHECK(aim_in_text(state, pinky, seen) == state.maze->tile_at({3, 7}));
  CHECK(aim_in_text(state, pinky, {{3, 3}, up, {7, 1}}) == state.maze->tile_at({3, 3}));
  CHECK(aim_in_text(state, pinky, {{3, 1}, right, {7, 1}}) == state.maze->tile_at({3, 1}));
  CHECK(aim_in_text(state, inky, seen) == nowhere);
  CHECK(aim_in_text(state, clyde, seen) == state.maze->tile_at({1, 7}));
}

TEST_CASE("an arcade ghost never turns up on a no-up tile, unless it must reverse") {
  State state = game_on(yard, Preset::arcade);
  CHECK(steer_by_sight(*state.maze, place(state, blinky, {7, 3}, left), {7, 0}) == left);
  CHECK(steer_by_sight(*state.maze, place(state, blinky, {7, 8}, down), {7, 9}) == up);
  place(state, blinky, {7, 3}, down).must_reverse = true;
  CHECK(choose_in_arcade(state, blinky, {}) == up);
  CHECK_FALSE(state.ghosts[blinky].must_reverse);
}

TEST_CASE("a wanderer draws evenly among the ways on, and turns back only at a dead end") {
  State state = game_on(yard);
  const Maze& maze = *state.maze;
  CHECK(wander(maze[maze.tile_at({7, 8})], down, state.random) == up);
  std::map<Direction, int> counts;
  for (int draw = 0; draw < 2000; ++draw) ++counts[wander(maze[maze.tile_at({7, 3})], left, state.random)];
  CHECK(counts.size() == 2);
  CHECK(counts[up] == Approx(1000).margin(80));
  CHECK(counts[left] == Approx(1000).margin(80));
}

struct ChaseExample {
  Sighting seen;
  Point clyde;
  Point pinky_target;
  Point inky_in_text;
  Point inky_in_arcade;
  bool clyde_chases = false;
  std::string_view off_the_floor;  ///< On the classic maze: P for Pinky's target, I for Inky's in `text`.
};

constexpr std::array<ChaseExample, 12> chase_examples{{
    {{{14, 17}, left, {13, 11}}, {1, 29}, {10, 17}, {11, 23}, {11, 23}, true, ""},
    {{{6, 5}, right, {1, 5}}, {21, 5}, {10, 5}, {15, 5}, {15, 5}, true, ""},
    {{{6, 14}, down, {6, 8}}, {6, 22}, {6, 18}, {6, 24}, {6, 24}, true, ""},
    {{{6, 14}, up, {6, 20}}, {6, 21}, {2, 10}, {6, 4}, {2, 4}, false, "P"},
    {{{21, 5}, up, {26, 5}}, {15, 1}, {17, 1}, {16, 1}, {12, 1}, false, ""},
    {{{12, 23}, left, {15, 23}}, {6, 17}, {8, 23}, {5, 23}, {5, 23}, true, "I"},
    {{{21, 20}, right, {18, 17}}, {26, 26}, {25, 20}, {28, 23}, {28, 23}, false, "I"},
    {{{9, 11}, down, {12, 11}}, {1, 8}, {9, 15}, {6, 15}, {6, 15}, true, ""},
    {{{1, 1}, up, {6, 1}}, {6, 8}, {-3, -3}, {-4, -3}, {-8, -3}, true, "PI"},
    {{{1, 14}, left, {6, 14}}, {26, 14}, {-3, 14}, {-8, 14}, {-8, 14}, true, "PI"},
    {{{26, 29}, right, {21, 29}}, {21, 23}, {30, 29}, {35, 29}, {35, 29}, false, "PI"},
    {{{18, 14}, up, {18, 17}}, {12, 11}, {14, 10}, {18, 7}, {14, 7}, false, "P"},
}};

TEST_CASE("worked examples: chase targets") {
  for (const ChaseExample& example : chase_examples) {
    for (const Preset preset : {Preset::text, Preset::arcade}) {
      const auto target = [&](GhostName name) {
        return chase_target(name, example.clyde, example.seen, preset);
      };
      CHECK(target(blinky) == example.seen.pac_man);
      CHECK(target(pinky) == example.pinky_target);
      CHECK(target(inky) == (preset == Preset::text ? example.inky_in_text : example.inky_in_arcade));
      CHECK(target(clyde) == (example.clyde_chases ? std::optional(example.seen.pac_man) : std::nullopt));
    }
  }
}

TEST_CASE("worked examples: fallbacks and steps on the classic maze", "[reference]") {
  const auto path = test::reference_data("pacman/map00.txt");
  if (!path) return;
  State state = game_on(read_text_file(*path).text);
  const Maze& maze = *state.maze;
  for (const ChaseExample& example : chase_examples) {
    for (const GhostName name : {pinky, inky}) place(state, name, {26, 1}).clock.phase = 1;
    CHECK(aim_in_text(state, pinky, example.seen) ==
          maze.tile_at(example.off_the_floor.starts_with('P') ? example.seen.pac_man : example.pinky_target));
    CHECK((aim_in_text(state, inky, example.seen) == nowhere) == example.off_the_floor.ends_with('I'));
  }
  const auto steps = [&](Point at, Direction heading, Point target) {
    return std::pair(steer_by_path(maze, maze.tile_at(at), maze.tile_at(target)),
                     steer_by_sight(maze, {maze.tile_at(at), heading}, target));
  };
  CHECK(steps({6, 5}, right, {1, 5}) == std::pair(left, up));
  CHECK(steps({6, 14}, down, {26, 14}) == std::pair(left, right));
  CHECK(steps({12, 11}, left, {12, 5}) == std::pair(up, left));
  CHECK(steps({6, 5}, left, {1, 1}) == std::pair(up, left));
  CHECK(steps({21, 5}, down, {26, 8}) == std::pair(down, right));
}

}  // namespace
}  // namespace gparcade::pacman
