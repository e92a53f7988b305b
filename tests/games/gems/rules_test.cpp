#include <cmath>

#include "tests/games/gems/sketch.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade::gems::test {
namespace {

using namespace gparcade::test;

struct Example {
  const char* rule;
  const char* before;
  const char* actions;
  const char* expected;
};

void check(std::initializer_list<Example> examples) {
  for (const Example& example : examples) {
    INFO(example.rule);
    CHECK(sketch_of(after(State(level_of(example.before)), example.actions)) == example.expected);
  }
}

TEST_CASE("the agent digs, pushes, and uses keys and gates") {
  check({
      {"digs and collects", "@.G ", "RR", "  @ "},
      {"stays inside the cave", "@.|..", "UL", "@.|.."},
      {"pushes a boulder", "@O ", "R", " @O"},
      {"pushes a nut", " N@", "L", "N@ "},
      {"pushes a bomb", "@B ", "R", " @B"},
      {"pushes nothing into dirt", "@O.", "R", "@O."},
      {"pushes nothing upward", " |O|@", "U", " |O|@"},
      {"a pushed boulder sits out the tick", "@O |.. ", "R", " @o|.. "},
      {"a key opens the first gate of its colour", "@k{[[", "R", " @{]["},
      {"each colour has its key", "@jih/({", "RRR", "   @\\)}"},
      {"jumps an open gate", "@].", "R", " ]@"},
      {"jumps onto a key", "@|]|j|{", "D", " |]|@|}"},
      {"does not jump onto a boulder", "@]O ", "R", "@]O "},
      {"does not jump onto a falling gem", "@]g", "R", "@]G"},
      {"a closed gate is a wall", "@[ ", "R", "@[ "},
      {"the last gem opens the exit", "E@G", "R", "e @"},
      {"a closed exit is a wall", "@E", "R", "@E"},
      {"wins through a gate", "@]e", "R", " ]W"},
  });
}

TEST_CASE("loose objects fall, roll and strike") {
  check({
      {"drops a cell a tick", "@O|. |. ", "-", "@ |.o|. "},
      {"comes to rest", "@G|. ", "--", "@ |.G"},
      {"rolls left first", "@ O |. = ", "-", "@o  |. = "},
      {"else rolls right", "@.N |. G ", "-", "@. n|. G "},
      {"does not roll off steel", "@ O |. # ", "-", "@ O |. # "},
      {"a bomb rolls at rest", "@ B|. =", "-", "@B |. ="},
      {"rests on a falling boulder", "@o|.o|. ", "-", "@O|. |.o"},
      {"a resting boulder is harmless", "O|@", "-", "O|@"},
      {"a falling gem kills", "g|@|.|.", "-", "%|%|%|."},
      {"a falling nut does not", "n|@", "-", "N|@"},
      {"a boulder cracks a nut", "@o|.N", "-", "@o|.G"},
      {"a gem does not", "@g|.N", "-", "@G|.N"},
      {"a boulder sets off a bomb", "@.=o|..#B", "-", "@.%%|..#%"},
      {"a gem rests on a bomb", "@g|.B", "-", "@G|.B"},
      {"a bomb explodes where it lands", "@..b|..E.", "-", "@.%%|..E%"},
  });
}

TEST_CASE("creatures move and explode") {
  check({
      {"a firefly turns left", "@.. |.. ^", "-", "@.. |..< "},
      {"a butterfly turns right", "@. 1 ", "-", "@.  4"},
      {"else they go ahead", "@.> ", "-", "@. >"},
      {"else they turn the other way", "@.^.1", "-", "@.>.2"},
      {"a firefly kills what is beside it", "@^..", "-", "%%%."},
      {"a blob sets off a butterfly", "@.#1~.", "-", "@.#$$."},
      {"a crushed butterfly leaves gems", "@..o|...1", "--", "@.GG|..GG"},
      {"fire burns out", "@$&%", "-", "@GO "},
      {"a further centre takes the colour that set it off", "@.o..|..^1.", "-", "@%%$$|.%%%$"},
      {"an orange passes the agent", "@8 ", "-", "@ 8"},
      {"a blocked orange kills", "@8#", "-", "%%#"},
      {"a blocked orange turns to a gap", "@. 8#", "-", "@. 6#"},
  });
}

TEST_CASE("magic walls change what falls through them until their time is up") {
  check({
      {"a boulder becomes a gem", "@o|MM|. ", "-", "@ |mm|.g"},
      {"walls already swept change a tick later", "Mg|@M|. ", "-", "M |@m|.o"},
      {"an object waits for room", "@o|.M|..", "--", "@o|.m|.."},
      {"a resting boulder does nothing", "@O|.M|. ", "-", "@O|.M|. "},
  });
  const State lit = after(State(level_of("@o|.M|..")), std::string(140, '-'));
  CHECK(sketch_of(lit) == "@o|.m|..");
  CHECK(sketch_of(after(lit, "--")) == "@O|.X|..");
}

TEST_CASE("blobs turn into gems when shut in, and into boulders when too many") {
  check({{"shut in", "@~~#", "--", "@GG#"}});
  CHECK(sketch_of(after(State(level_of("@~~."), {.blob_chance = 0}), "--")) == "@OO.");
  CHECK(sketch_of(after(State(level_of("@~~."), {.blob_chance = 0, .blob_percent = 50}), "--")) == "@~~.");
}

TEST_CASE("a game ends in a win, a death or a timeout") {
  const State won = after(State(level_of("@GE", 1, 10)), "RR");
  CHECK(won.status == Status::won);
  CHECK(won.score == 10 + 8);
  CHECK(after(State(level_of("@GE", 1, 2)), "RR").status == Status::won);
  CHECK(after(State(level_of("@E", 0)), "R").status == Status::running);
  CHECK(after(State(level_of("o|@", 1, 2)), "-").status == Status::dead);
  CHECK(after(State(level_of("o|@", 1, 1)), "-").status == Status::timeout);
}

TEST_CASE("a chain of blasts may fill the largest cave") {
  Level level{{max_side, max_side}, 10, 0, std::vector(max_side * max_side, Cell::bomb)};
  level.cells.front() = Cell::falling_boulder;
  level.cells.back() = Cell::agent;
  const State state = after(State(level), "-");
  CHECK(state.status == Status::dead);
  CHECK_FALSE(any(state.board.layer(Layer::bomb)));
}

TEST_CASE("letting cells sleep changes nothing") {
  Random random(1);
  for (int cave = 0; cave < 400; ++cave) {
    State lazy =
        random_cave(random, cave % 2 == 0 ? "      ...OOOGGN=#M" : "           ....OOOoGGgE^3=#MX~$&[]kNnB5");
    State eager = lazy;
    for (bool running = true; running && lazy.ticks < 40;) {
      for (int layer = 0; layer < layer_count; ++layer) eager.board.wake(static_cast<Layer>(layer));
      const Action action = random.below(action_count);
      running = advance(lazy, action);
      advance(eager, action);
    }
    REQUIRE(sketch_of(lazy) == sketch_of(eager));
  }
}

TEST_CASE("an orange turns to each gap equally often") {
  std::array<int, cell_ids> seen{};
  State state(level_of("@.#.|. 5 |.. ."));
  for (Seed seed = 0; seed < 3000; ++seed) {
    state.random = Random(seed);
    ++seen[id_of(after(state, "-").board[{2, 1}])];
  }
  for (const Direction way : {Direction::left, Direction::down, Direction::right})
    CHECK(seen[id_of(facing(Cell::orange, way))] == Approx(1000).margin(100));
}

struct Spread {
  double mean = 0;
  double deviation = 0;
};

void check_sample(const std::vector<int>& sample, Spread expected) {
  const auto runs = static_cast<double>(sample.size());
  const double mean = std::accumulate(sample.begin(), sample.end(), 0.0) / runs;
  const double squares = std::inner_product(sample.begin(), sample.end(), sample.begin(), 0.0) / runs;
  // Three standard errors of the difference between two samples of this size.
  CHECK(mean == Approx(expected.mean).margin(3 * expected.deviation * std::sqrt(2 / runs)));
  CHECK(std::sqrt(squares - mean * mean) == Approx(expected.deviation).epsilon(0.2));
}

void check_growth(const Level& level, Seed runs, int census_tick, Spread cells, Spread verdict_tick) {
  std::vector<int> sizes, verdicts;
  const State opening(level);
  for (Seed seed = 0; seed < runs; ++seed) {
    State state = opening;
    state.random = Random(seed);
    while (state.blob_fate == Cell::blob && advance(state, stay))
      if (state.ticks == census_tick) sizes.push_back(count(state.board.layer(Layer::blob)));
    REQUIRE(state.blob_fate == Cell::boulder);
    verdicts.push_back(state.ticks);
  }
  check_sample(sizes, cells);
  check_sample(verdicts, verdict_tick);
}

TEST_CASE("a blob in open dirt grows as OpenSpiel's does") {
  Level level{{15, 15}, 1000, 0, std::vector(225, Cell::dirt)};
  level[{7, 7}] = Cell::blob;
  level[{0, 0}] = Cell::agent;
  level[{1, 0}] = level[{0, 1}] = Cell::steel;
  check_growth(level, 4000, 50, {7.5, 4.3}, {131, 27});
}

TEST_CASE("the blobs of the public caves grow as OpenSpiel's do", "[reference]") {
  const auto levels = reference_data("gems/levels");
  if (!levels) return;
  check_growth(read_level(read_text_file(*levels / "bd_08.txt")), 400, 100, {17.7, 5.4}, {424, 53});
  check_growth(read_level(read_text_file(*levels / "bd_16.txt")), 400, 100, {7.1, 4.8}, {483, 71});
}

TEST_CASE("every trace recorded from OpenSpiel is matched", "[reference]") {
  const auto data = reference_data("gems");
  if (!data) return;
  int traces = 0;
  for (const auto& entry : std::filesystem::directory_iterator(*data / "traces")) {
    const std::filesystem::path& path = entry.path();
    if (path.extension() != ".csv") continue;
    INFO(path);
    const auto game = game_with<Gems>({{"level", (*data / "levels" / path.stem()).replace_extension("txt")}});
    const TextFile trace = read_text_file(path);
    State state = game.start(++traces);
    std::string played = std::string("tick,action,") + Gems::trace_columns + '\n';
    for (const Line& line : trace.lines()) {
      if (line.number == 1) continue;
      const Action action = Gems::parse_action(line.text.substr(line.text.find(',') + 1, 1)).value();
      game.step(state, action);
      played +=
          std::to_string(state.ticks) + ',' + Gems::action_name(action) + ',' + game.trace_row(state) + '\n';
    }
    REQUIRE(played == trace.text);
  }
  CHECK(traces == 155);
}

}  // namespace
}  // namespace gparcade::gems::test
