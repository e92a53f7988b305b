#include <fmt/format.h>

#include "experiments/inspect/census.hpp"
#include "experiments/inspect/shorten.hpp"
#include "experiments/inspect/tidy_tree.hpp"
#include "experiments/inspect/tree_svg.hpp"
#include "experiments/inspect/tree_text.hpp"
#include "gp/program/printer.hpp"
#include "gp/program/simplify.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/oracle.hpp"

namespace gparcade::test {

TEST_CASE("simplifying removes what cannot run") {
  const auto [given, wanted] = GENERATE(table<std::string, std::string>({
      {"(if-wet (if-wet left goto) goto)", "(if-wet left goto)"},
      {"(if-north (if-south goto left) goto)", "(if-north left goto)"},
      {"(if-sees gem (if (sees gem) left goto) goto)", "(if-sees gem left goto)"},
      {"(if (and wet a-b) (if-a-b left goto) goto)", "(if (and wet a-b) left goto)"},
      {"(if (or wet a-b) left (if-wet left goto))", "(if (or wet a-b) left goto)"},
      {"(if (not (not a-b)) left goto)", "(if a-b left goto)"},
      {"(if (or a-b (not a-b)) left goto)", "left"},
      {"(if-wet (do left goto) (do left goto))", "(do left goto)"},
      {"(if (less (add 1 2) 3) left goto)", "goto"},
      {"(rate (add (multiply worth 1) (subtract worth worth)))", "(rate worth)"},
      {"(rate (if-less-or-equal 1 2 (divide worth 0) worth))", "(rate 1)"},
      // A tick passes, and the test may come out otherwise.
      {"(if-wet (do left (if-wet left goto)) goto)", "(if-wet (do left (if-wet left goto)) goto)"},
      {"(if-wet (repeat 2 (if-wet left goto)) goto)", "(if-wet (repeat 2 (if-wet left goto)) goto)"},
  }));
  const auto arena = open_game();
  CAPTURE(given);
  CHECK(simplify(parsed(given, *arena), arena->language()) == parsed(wanted, *arena));
}

TEST_CASE("shortening merges arms that agree wherever they can run") {
  const auto [given, wanted] = GENERATE(table<std::string, std::string>({
      {"(if-north (if-wet left goto) (if-wet left (do goto goto)))",
       "(if-wet left (if-north goto (do goto goto)))"},
      {"(if-north left (if-south goto left))", "(if-south goto left)"},
      {"(if-a-b (if-wet left goto) (if-wet (if-a_b left left) goto))", "(if-wet left goto)"},
      {"(if-north (do left goto) (do (if-south goto left) goto))", "(do (if-south goto left) goto)"},
      {"(if-north (do goto left) (do goto (if-south goto left)))",
       "(if-north (do goto left) (do goto (if-south goto left)))"},
  }));
  const auto arena = open_game();
  CHECK(one_line(shorten(parsed(given, *arena), arena->language()), arena->language()) ==
        one_line(parsed(wanted, *arena), arena->language()));
}

TEST_CASE("simplifying and shortening never change play") {
  for (const auto& arena : every_arena()) {
    const Language& language = arena->language();
    Scribbler scribbler(language, 1);
    const bool is_cheap = language.readings.bits > 0;
    for (int trial = 0; trial < (is_cheap ? 300 : 25); ++trial) {
      const Program program = scribbler.program(3 + trial % 5);
      const Program simple = simplify(program, language), shortest = shorten(program, language);
      CAPTURE(arena->name, one_line(program, language));
      REQUIRE(shortest.size() <= simple.size());
      REQUIRE(parsed(one_line(shortest, language), *arena) == shortest);
      for (Seed seed = 0; seed < 3; ++seed) {
        const std::vector<Action> moves = engine_moves(program, *arena, seed);
        REQUIRE(engine_moves(simple, *arena, seed) == moves);
        REQUIRE(engine_moves(shortest, *arena, seed) == moves);
      }
    }
  }
}

TEST_CASE("shortening never changes the play of trees that only ask readings") {
  const auto arena = open_game();
  Random random(5);
  const std::function<std::string(int)> tree = [&](int depth) -> std::string {
    if (depth == 0) return random.pick(std::array{"left", "goto", "(do left left)"});
    const std::string head =
        random.pick(std::array{"if-north", "if-south", "if-wet", "if-wet", "if-a-b", "do"});
    const std::string first = tree(random.below(depth));
    return fmt::format("({} {} {})", head, first, tree(depth - 1));
  };
  int gains = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const Program program = parsed(tree(6), *arena), shortest = shorten(program, arena->language());
    gains += shortest.size() < simplify(program, arena->language()).size() ? 1 : 0;
    REQUIRE(engine_moves(shortest, *arena, trial) == engine_moves(program, *arena, trial));
  }
  CHECK(gains > 50);  // Enough of them reach the costly rules.
}

TEST_CASE("a profile counts the runs of each node") {
  const auto arena = open_game();
  const Program program = parsed("(do (repeat 2 left) (if false left goto))", *arena);
  const std::vector<Seed> seeds = episode_seeds(Use::test, 1, 20);
  // An episode of 60 ticks is 20 passes of 3.
  const Profile profile = profile_of(program, *arena, seeds);
  CHECK(profile.runs == std::vector<std::int64_t>{400, 400, 400, 800, 400, 400, 0, 400});
  CHECK(profile.decisions == 1200);
  CHECK(profile.episodes == 20);
  CHECK(profile.describe(3) == "800 (66.7%)");
  CHECK(drop_unused(program, arena->language(), profile) == parsed("(do (repeat 2 left) goto)", *arena));

  const Profile brief = brief_profile_of(program, *arena, seeds, 90);
  CHECK(brief.episodes == 2);
  CHECK(brief.runs[0] == 30);
}

TEST_CASE("dropping unused nodes leaves none, and keeps the profiled episodes") {
  const auto arena = open_game();
  Scribbler scribbler(arena->language(), 2);
  const std::vector<Seed> seeds{7};
  for (int trial = 0; trial < 200; ++trial) {
    const Program program = scribbler.program(7);
    const Program used = drop_unused(program, arena->language(), profile_of(program, *arena, seeds));
    REQUIRE(engine_moves(used, *arena, 7) == engine_moves(program, *arena, 7));
    const auto keeps_all_arms = [&](const Node& node) {
      return arena->language()[node.primitive].op == Op::choose;
    };
    REQUIRE(used.size() <= program.size());
    if (std::ranges::none_of(used, keeps_all_arms))
      REQUIRE(profile_of(used, *arena, seeds).unused_nodes() == 0);
  }
}

TEST_CASE("the text tree and the census") {
  const auto arena = open_game();
  const Program program = parsed("(if-sees gem (do left left) (mix wet 0.5))", *arena);
  CHECK(as_text_tree(diagram_of(program, arena->language())) ==
        "if-sees gem\n"
        "├─ then: do\n"
        "│  ├─ left\n"
        "│  └─ left\n"
        "└─ else: mix\n"
        "   ├─ p: wet\n"
        "   └─ x: 0.5\n");
  CHECK(as_text_tree(diagram_of(program, arena->language(), nullptr, 6)) ==
        "if-sees gem\n├─ then: do (+2)\n└─ else: mix (+2)\n");
  const std::vector<PrimitiveCount> census = census_of(program, arena->language());
  CHECK(census.size() == 7);
  CHECK(census[0].name == "left");
  CHECK(census[0].count == 2);
}

TEST_CASE("names stay text in dot and SVG") {
  const auto arena = open_game();
  const Diagram diagram =
      diagram_of(parsed(R"((if-sees "wall" <script>"&\ left))", *arena), arena->language());
  CHECK_THAT(as_dot(diagram), contains(R"(n1 [label="<script>\"&amp;\\",)"));
  CHECK_THAT(as_dot(diagram), contains(R"(n0 -> n2 [label="else"];)"));
  CHECK_THAT(as_svg(diagram), contains(R"(>&lt;script&gt;&quot;&amp;\</text>)"));
}

TEST_CASE("a tidy layout keeps the order of each level, with a gap between neighbours") {
  Random random(3);
  std::vector<SizedNode> nodes{{-1, 30}};
  std::vector<int> path{0};
  std::vector<std::vector<int>> levels(3000);
  for (int node = 1; node < 3000; ++node) {
    while (path.size() > 1 && random.chance(0.5)) path.pop_back();
    nodes.push_back({path.back(), 10.0 + random.below(100)});
    levels[path.size()].push_back(node);
    path.push_back(node);
  }
  const std::vector<double> x = tidy_tree(nodes, 8);
  for (const std::vector<int>& level : levels) {
    double free_from = 0;
    for (const int node : level) {
      REQUIRE(x[node] - nodes[node].width / 2 >= free_from - 1e-6);
      free_from = x[node] + nodes[node].width / 2 + 8;
    }
  }
  CHECK(tidy_tree({{-1, 10}, {0, 20}, {0, 40}}, 8) == std::vector{29.0, 10.0, 48.0});
}

}  // namespace gparcade::test
