#include "games/pacman/greedy.hpp"
#include "tests/games/pacman/fixtures.hpp"

namespace gparcade::pacman {
namespace {

static_assert(Game<PacMan>);

const Manual& manual() {
  static const Manual declared = [] {
    Manual filled;
    Table<PacMan> table(filled);
    PacMan::declare(table);
    return filled;
  }();
  return declared;
}

/// Asks primitives by name, as a program does.
struct Probe {
  explicit Probe(const State& state) : now(game, state) {}

  static const Primitive& find(const std::string& name) {
    return manual().language[manual().language.find(name).value()];
  }
  float number(const std::string& name, int candidate = manual().language.rating.resting) {
    Candidates one;
    one.add(candidate);
    std::array<float, max_candidates> values{};
    find(name).measure(now, one, values.data());
    return values[0];
  }
  float number(const std::string& name, Direction way) { return number(name, index_of(way)); }
  bool holds(const std::string& name, float argument = 0) {
    now.arguments = &argument;
    const bool answer = find(name).test(now);
    now.arguments = nullptr;
    return answer;
  }
  Action action(const std::string& name) { return *find(name).act(now); }

  PacMan game = test::game_with<PacMan>({{"level", "pocket"}});
  Situation<PacMan> now;
};

State chase_in_yard() {
  State state = game_on(yard);
  place(state, {4, 7}, right);
  place(state, blinky, {11, 7});
  place(state, pinky, {10, 1});
  place(state, inky, {1, 1}).frightened = true;
  return state;
}

TEST_CASE("peril tells a ghost that comes from one that goes") {
  for (const Direction heading : {left, right}) {
    State state = game_on(yard, Preset::arcade);
    remove_ghosts(state);
    place(state, {8, 7}, right);
    place(state, blinky, {11, 7}, heading);
    Probe probe(state);
    CHECK((probe.number("peril", right) >= 13) == (heading == left));
    CHECK(probe.number("peril", left) == 0);
  }
}

TEST_CASE("sensors measure from the candidate's tile") {
  const State state = chase_in_yard();
  Probe probe(state);
  const auto [name, to_left, standing, to_right] = GENERATE(table<std::string, int, int, int>({
      {"dot-distance", 0, 1, 2},
      {"energizer-distance", 2, 3, 4},
      {"pellet-distance", 0, 1, 2},
      {"threat-distance", 8, 7, 6},
      {"second-threat-distance", 14, 15, 16},
      {"prey-distance", 8, 9, 10},
      {"junction-distance", 4, 3, 2},
      {"house-distance", 12, 13, 14},
      {"fruit-distance", 999, 999, 999},
      {"junction-lead", 2, 2, 1},
      {"corridor-pellets", 4, 4, 0},
      {"escape-lead", 2, 2, 1},
      {"detour-distance", 1, 1, 4},
      {"reverses", 1, 0, 0},
      {"energizers-left", 2, 2, 2},
      {"pellets-left", 1, 1, 1},
  }));
  CAPTURE(name);
  CHECK(probe.number(name, left) == to_left);
  CHECK(probe.number(name) == standing);
  CHECK(probe.number(name, right) == to_right);
}

TEST_CASE("conditions and actions of the action tree") {
  const State state = chase_in_yard();
  Probe probe(state);
  CHECK(probe.holds("ghost-frightened"));
  CHECK(probe.holds("threat-within", 7));
  CHECK_FALSE(probe.holds("threat-within", 6));
  CHECK(probe.holds("energizer-safe"));
  CHECK_FALSE(probe.holds("no-energizer"));
  for (const char* name : {"to-dot", "to-energizer", "to-prey", "to-fruit", "from-threat", "to-safety"})
    CHECK(probe.action(name) == go(left));
  CHECK(probe.action("from-energizer") == go(right));
}

TEST_CASE("a detour goes round a threat, and follows the pellets as they are eaten") {
  State state = game_on(
      "%%%%%%%%%%%\n"
      "%S       .%\n"
      "%% %%%%% %%\n"
      "%% %%%%% %%\n"
      "%        .%\n"
      "%%%%%%%%%%%\n");
  Probe probe(state);
  CHECK(probe.number("detour-distance", right) == 8);
  state.pellets[state.maze->tile_at({9, 1})] = Pellet::none;
  CHECK(probe.number("detour-distance", right) == 11);
  state.pellets = state.maze->pellets;
  state.pellets[state.maze->tile_at({9, 4})] = Pellet::none;
  place(state, blinky, {5, 1});
  // A pellet has come back, which no episode sees.
  Probe afresh(state);
  CHECK(afresh.number("detour-distance", right) == 14);
  place(state, pinky, {5, 4});
  CHECK(afresh.number("detour-distance", right) == PelletFinder::blocked);
}

TEST_CASE("every set names only primitives that exist") {
  for (const NamedSet& set : manual().language.sets)
    for (const std::string& name : set.primitives) CHECK(manual().language.find(name));
}

TEST_CASE("distances from tables agree with a search of the layout, all through a game") {
  const auto game = test::game_with<PacMan>({{"level", "generated"}, {"preset", "arcade"}});
  State state = game.start(3);
  const Maze& maze = *state.maze;
  const auto search_for = [&](auto is_goal) -> int {
    const auto found = grid::BreadthFirst().find(
        maze.layout.extent.cells(), maze.layout.extent.cell_at(state.point_of(state.pac_man)),
        [&](int cell, Direction way) { return maze.layout.neighbour(cell, way); },
        [&](const grid::Reached& at) { return is_goal(maze.tile_at(maze.layout.extent.point_of(at.cell))); });
    return found ? found->distance : endless;
  };
  const auto holding = [&](Pellet pellet) {
    return [&, pellet](Tile tile) { return state.pellets[tile] == pellet; };
  };
  while (game.step(state, greedy_action(state))) {
    const Senses senses(state);
    REQUIRE(senses.dot_distance(senses.here()) == search_for(holding(Pellet::dot)));
    REQUIRE(senses.energizer_distance(senses.here()) == search_for(holding(Pellet::energizer)));
    REQUIRE(senses.energizers_left() == std::ranges::count(state.pellets, Pellet::energizer));
    REQUIRE(senses.threat_distance(senses.here()) == search_for([&](Tile tile) {
              return std::ranges::any_of(
                  state.ghosts, [&](const Ghost& ghost) { return ghost.tile == tile && !ghost.frightened; });
            }));
  }
  CHECK(state.level > 1);
}

TEST_CASE("the tick limit ends a game, and the objective changes the fitness only") {
  const auto game = test::game_with<PacMan>({{"ticks", "3"}});
  State state = game.start(0);
  while (game.step(state, *PacMan::parse_action("L"))) continue;
  CHECK(game.trace_row(state) == "10,16,0,timeout");
  state.status = Status::won;
  state.pellets_eaten = 5;
  state.score = 250;
  CHECK(game.outcome(state).score == 250);
  CHECK(game.outcome(state).fitness == 2050);
  CHECK(test::game_with<PacMan>({{"objective", "score"}}).outcome(state).fitness == 250);
  CHECK(PacMan::parse_action("-") == keep_heading);
  CHECK_FALSE(PacMan::parse_action("F"));
}

TEST_CASE("on the classic maze, pellets pay their known total and greedy plays as an independent version did",
          "[reference]") {
  const auto path = test::reference_data("pacman/map00.txt");
  if (!path) return;
  // The means are over 1,000 games of that version; the margins are three standard errors of the difference.
  const auto [preset, pellet_points, first_level_limit, mean, margin] =
      GENERATE(table<std::string, int, int, int, int>(
          {{"text", 2440, 5640, 2273, 110}, {"arcade", 2600, 14'800, 9631, 750}}));
  const auto game = test::game_with<PacMan>({{"level", *path}, {"preset", preset}});
  State alone = game.start(0);
  remove_ghosts(alone);
  while (alone.level == 1 && game.step(alone, greedy_action(alone))) alone.fruit_ticks = 0;
  CHECK(alone.score == pellet_points);

  double total = 0;
  int best_first_level = 0;
  for (Seed seed = 0; seed < 1000; ++seed) {
    State state = game.start(seed);
    while (game.step(state, greedy_action(state)))
      if (state.level == 1) best_first_level = std::max(best_first_level, state.score);
    total += state.score;
  }
  CHECK(total / 1000 == Approx(mean).margin(margin));
  CHECK(best_first_level <= first_level_limit);
}

}  // namespace
}  // namespace gparcade::pacman
