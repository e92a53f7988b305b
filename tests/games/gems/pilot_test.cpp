#include "games/grid/search.hpp"
#include "tests/games/gems/sketch.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade::gems::test {
namespace {

using namespace gparcade::test;

/// Runs one primitive as the engine would, until it is done, and gives the actions that it played.
std::string perform(State& state, const std::string& name, std::vector<float> arguments = {}) {
  const auto game = game_with<Gems>();
  Manual manual;
  Table<Gems> table(manual);
  Gems::declare(table);
  const Primitive& primitive = manual.language[manual.language.find(name).value()];
  Situation<Gems> now(game, state);
  now.arguments = arguments.data();
  if (primitive.test != nullptr) return primitive.test(now) ? "true" : "false";
  std::string played;
  for (; const MaybeAction action = primitive.act(now); ++now.elapsed) {
    played += Gems::action_name(*action);
    if (!game.step(state, *action)) break;
  }
  return played;
}

std::string perform(std::string_view sketch, const std::string& name, std::vector<float> arguments = {}) {
  State state(level_of(sketch));
  return perform(state, name, std::move(arguments));
}

constexpr float left = 1, down = 2, right = 3;

TEST_CASE("actions last until they are done or have no path") {
  CHECK(perform("G..@.G", "collect", {1}) == "RR");
  CHECK(perform("G..@.G", "collect", {5}) == "RRLLLLL");
  CHECK(perform("@#G", "collect", {1}).empty());
  CHECK(perform("@O #|#G##", "collect", {1}) == "RD");
  CHECK(perform("@].G", "collect", {1}) == "RR");
  CHECK(perform("@ ...", "dig", {2}) == "RRR");
  CHECK(perform("@.O  ", "push", {2}) == "RRR");
  CHECK(perform("k.@", "take-key") == "LL");
  CHECK(perform("@#e|...", "leave") == "DRRU");
  CHECK(perform("@.#e", "leave") == "R");
  CHECK(perform("@.E", "leave").empty());
  CHECK(perform("@.........", "go-to", {30, 0}) == "RRR");
  CHECK(perform("@..#......", "go-to", {99, 99}) == "RR");
  CHECK(perform("G@...G", "fetch", {99, 0}) == "RRRR");
  CHECK(perform("#O#|...|#@#", "undermine", {left}) == "UL");
  CHECK(perform("@..", "undermine", {right}).empty());
  CHECK(perform("@..#", "move", {right, 4}) == "RR");
  CHECK(perform("@....^", "stalk", {9}) == "RRR");
  CHECK(perform("@", "wait", {3}) == "---");
  CHECK(perform("@.    <", "await-creature", {3}) == "---");
}

TEST_CASE("actions refuse a deadly step and look for another way") {
  CHECK(perform("O|@|.", "move", {down, 1}) == "-");
  CHECK(perform("O.| .|@.", "wait", {2}) == "-R");
  State state(level_of("#O#|.@#|.G#"));
  CHECK(perform(state, "collect", {1}) == "D");
  state = State(level_of("@...G|.#^#.|.###.|....."));
  CHECK(perform(state, "collect", {1}) == "R-LDDDRRRRUUU");
}

TEST_CASE("sensors report what is around the agent") {
  CHECK(perform("@G", "enough-gems") == "false");
  CHECK(perform("@.G", "reachable", {0}) == "true");
  CHECK(perform("@OG", "reachable", {0}) == "false");
  CHECK(perform("@..|...|..^", "creature-within", {2}) == "true");
  CHECK(perform("@..|...|..^", "creature-within", {1}) == "false");
  CHECK(perform("@G", "sees", {right, 2}) == "true");
  CHECK(perform("@G", "sees", {left, 2}) == "false");
  CHECK(perform(".@.^", "safe", {left}) == "true");
  CHECK(perform(".@.^", "safe", {right}) == "false");
  State late = after(State(level_of("@", 1, 10)), "-----");
  CHECK(perform(late, "before", {50}) == "false");
  CHECK(perform(late, "before", {51}) == "true");
}

TEST_CASE("bitboard paths agree with a plain breadth-first search") {
  Random random(2);
  grid::BreadthFirst search;
  for (int cave = 0; cave < 500; ++cave) {
    State state =
        random_cave(random, cave % 2 == 0 ? "     .......O#G" : "  ..............................###G");
    const Board& board = state.board;
    const auto neighbour = [&, walker = state](int cell, Direction way) mutable {
      walker.agent = cell;
      const int to = destination(walker, way);
      return to == cell ? grid::no_cell : to;
    };
    const int cells = board.words() * word_bits;
    Terrain terrain;
    const Bits reach = terrain.reach(state);
    const auto reached = search.flood(cells, state.agent, neighbour);
    REQUIRE(count(reach) == std::ssize(reached));
    REQUIRE(
        std::all_of(reached.begin(), reached.end(), [&](grid::Reached at) { return holds(reach, at.cell); }));

    const auto nearest = search.find(cells, state.agent, neighbour,
                                     [&](grid::Reached at) { return board[at.cell] == Cell::gem; });
    Route route;
    REQUIRE(route.plan(state, terrain, board.layer(Layer::gem), {}) == nearest.has_value());
    if (!nearest) continue;
    for (int step = 0; step < nearest->distance; ++step)
      state.agent += board.stride(route.next_step(state).value());
    REQUIRE(route.has_arrived(state));
    REQUIRE(board[state.agent] == Cell::gem);
  }
}

bool can_survive(const State& state, Action action, int ticks) {
  State next = state;
  if (!advance(next, action) || ticks == 1) return next.status != Status::dead;
  for (Action then = stay; then < action_count; ++then)
    if (can_survive(next, then, ticks - 1)) return true;
  return false;
}

TEST_CASE("the guard agrees with playing out every pair of actions") {
  Random random(3);
  int refusals = 0;
  for (int cave = 0; cave < 3000; ++cave) {
    const State state =
        random_cave(random, cave % 2 == 0 ? "    ..#OoGgM" : "                 .....###OoGg^>23Bb%");
    for (Action action = stay; action < action_count; ++action) {
      const bool safe = is_safe(state, action);
      if (safe != can_survive(state, action, 2)) FAIL(sketch_of(state) << " " << action);
      refusals += safe ? 0 : 1;
    }
  }
  CHECK(refusals > 1000);
}

double fitness_of(std::string_view sketch, std::string_view actions = "") {
  return Pilot().fitness(after(State(level_of(sketch)), actions));
}

TEST_CASE("fitness rises with each stage on the way to a win") {
  const double stages[] = {fitness_of("@#.#E"),        fitness_of("@#G#E"),      fitness_of("@OOG#E"),
                           fitness_of("@OG#E"),        fitness_of("@G#E"),       fitness_of("@G#E", "R"),
                           fitness_of("@GOE", "R"),    fitness_of("@G.E", "R"),  fitness_of("@G.E", "RR"),
                           fitness_of("@G.E", "-RRR"), fitness_of("@G.E", "RRR")};
  for (std::size_t stage = 1; stage < std::size(stages); ++stage) CHECK(stages[stage - 1] < stages[stage]);
}

TEST_CASE("an episode stalls only when nothing has been gained for long") {
  State state(level_of("@GG", 2));
  Pilot pilot;
  const auto stalls_within = [&](int ticks) {
    while (--ticks > 0 && !pilot.has_stalled(state)) advance(state, stay);
    return ticks > 0;
  };
  CHECK_FALSE(stalls_within(60));
  state = after(state, "R");
  CHECK_FALSE(stalls_within(60));
  CHECK(stalls_within(60));
}

}  // namespace
}  // namespace gparcade::gems::test
