#include <map>
#include <set>

#include "gp/evolve/breeding/breeding.hpp"
#include "gp/evolve/evaluation/evaluator.hpp"
#include "gp/evolve/evolution.hpp"
#include "gp/evolve/packing.hpp"
#include "gp/program/printer.hpp"
#include "gp/program/well_formed.hpp"
#include "gp/support/parallel.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/lab.hpp"

namespace gparcade::test {
namespace {

std::set<std::string> children_of(const std::string& parent, const std::string& only_operator,
                                  const std::string& set) {
  Lab lab(open_game(), {{"primitives", set},
                        {"population.size", "400"},
                        {"selection.elites", "0"},
                        {"variation.crossover", "0"},
                        {"variation.subtree", "0"},
                        {"variation.point", "0"},
                        {"variation." + only_operator, "1"},
                        {"variation.unique", "false"}});
  std::set<std::string> children;
  for (const Individual& child :
       next_generation(lab.population({{parent, 0}}), lab.plan.breeding, {}).members)
    children.insert(lab.text(child.program));
  return children;
}

}  // namespace

TEST_CASE("full trees reach their depth on every path, and grown ones do not pass it") {
  const auto first = [](const std::string& method) {
    Lab lab(open_game(), {{"primitives", "do left goto"},
                          {"population.init", method},
                          {"population.init_min_depth", "4"},
                          {"population.init_max_depth", "4"}});
    std::set<std::size_t> sizes;
    for (const Individual& one : first_generation(lab.plan.breeding, {}).members)
      sizes.insert(one.program.size());
    return sizes;
  };
  CHECK(first("full") == std::set<std::size_t>{15});
  CHECK(*first("grow").begin() == 1);
  CHECK(*first("grow").rbegin() <= 15);
}

TEST_CASE("every operator keeps programs well typed and within the limits") {
  const std::string name = GENERATE("crossover", "size_fair", "subtree", "point", "insertion", "hoist",
                                    "shrink", "constant", "tune", "term");
  Lab lab(open_game(), {{"primitives", std::string(everything_in_the_oracle) + " multiply"},
                        {"population.size", "150"},
                        {"population.max_depth", "5"},
                        {"population.max_nodes", "25"},
                        {"variation." + name, "50"},
                        {"functions.count", GENERATE("0", "2")},
                        {"functions.arguments", "1"},
                        {"selection.size", "1"}});
  Population population = first_generation(lab.plan.breeding, {});
  for (int generation = 1; generation < 20; ++generation) {
    population = next_generation(population, lab.plan.breeding, {1, 0, generation});
    REQUIRE(population.size() == 150);
    for (const Individual& one : population.members)
      if (!well_formed(one.program, lab.arena->language()) || one.program.size() > 25 ||
          depth_of(one.program) > 5)
        FAIL(name << " made " << lab.text(one.program));
  }
}

TEST_CASE("each operator makes just the children that it should") {
  using Texts = std::set<std::string>;
  CHECK(children_of("(do left goto)", "crossover", "do left goto") ==
        Texts{"(left)", "(goto)", "(do (left) (goto))", "(do (left) (left))", "(do (goto) (goto))",
              "(do (do (left) (goto)) (goto))", "(do (left) (do (left) (goto)))"});
  CHECK(children_of("(do left goto)", "point", "do if-wet left goto") ==
        Texts{"(if-wet (left) (goto))", "(do (goto) (goto))", "(do (left) (left))"});
  CHECK(children_of("(do left (do goto goto))", "hoist", "do left goto") ==
        Texts{"(left)", "(goto)", "(do (goto) (goto))", "(do (left) (goto))"});
  CHECK(children_of("(do goto (do goto goto))", "shrink", "do left") ==
        Texts{"(left)", "(do (goto) (left))"});
  CHECK(children_of("goto", "insertion", "do left") == Texts{"(do (goto) (left))", "(do (left) (goto))",
                                                             "(do (goto) (do (left) (left)))",
                                                             "(do (do (left) (left)) (goto))"});
  const Texts nudged = children_of("(repeat 10 left)", "constant", "repeat left");
  CHECK((nudged.contains("(repeat 9 (left))") && nudged.contains("(repeat 11 (left))")));
  CHECK_FALSE((nudged.contains("(repeat 10 (left))") || nudged.contains("(repeat 20 (left))")));
}

TEST_CASE("children differ from each other, unless that is turned off") {
  const auto different = [](const std::string& unique) {
    Lab lab(open_game(), {{"primitives", everything_in_the_oracle},
                          {"variation.unique", unique},
                          {"variation.attempts", "30"}});
    std::set<std::string> texts;
    for (const Individual& one :
         next_generation(first_generation(lab.plan.breeding, {}), lab.plan.breeding, {}).members)
      texts.insert(lab.text(one.program));
    return texts.size();
  };
  CHECK(different("true") == 500);
  CHECK(different("false") < 450);
}

TEST_CASE("a set that cannot build a tree is refused") {
  const auto fault = [](Keys keys) { return rejection([&] { Lab(open_game(), keys); }); };
  CHECK_THAT(fault({{"primitives", "do if-wet"}}), contains("cannot build a tree"));
  CHECK_THAT(fault({{"primitives", "if left"}}), contains("'if' needs a boolean"));
  CHECK_THAT(fault({{"primitives", "lift"}}), contains("did you mean 'left'?"));
  CHECK_THAT(fault({{"primitives", "rate worth"}, {"population.max_depth", "1"}}), contains("so few levels"));
}

TEST_CASE("a tournament of two picks each rank as often as theory says") {
  Lab lab(open_game(), {{"primitives", "do left"}, {"selection.size", "2"}});
  // The second and third tie, and the smaller ranks higher.
  const std::vector<double> shares =
      lab.shares(lab.population({{"left", 1}, {"(do left left)", 2}, {"left", 2}, {"left", 3}}));
  for (int rank = 0; rank < 4; ++rank) CHECK(shares[rank] == Approx((2 * rank + 1) / 16.0).margin(0.015));
}

TEST_CASE("lexicase picks specialists, and with epsilon also those who are near the best in all") {
  const auto shares = [](Keys keys) {
    Lab lab(open_game(), keys);
    Population population = lab.population({{"left", 0}, {"left", 0}, {"left", 0}, {"left", 0}});
    const std::vector<std::vector<float>> cases = {{10, 0}, {0, 10}, {9, 9}, {10, -1}};
    for (int i = 0; i < 4; ++i) population.members[i].merit.cases = cases[i];
    return lab.shares(population);
  };
  const std::vector<double> strict = shares({{"primitives", "left"}, {"selection.method", "lexicase"}});
  CHECK(strict[0] == Approx(0.5).margin(0.02));
  CHECK(strict[2] + strict[3] == 0);
  CHECK(shares({{"primitives", "left"},
                {"selection.method", "epsilon-lexicase"},
                {"selection.epsilon", "1"}})[2] == 1);
}

TEST_CASE("each topology joins the islands that it should") {
  const auto sources = [](const std::string& topology, int island) {
    const std::vector<int> found =
        Migration(settings_of({{"count", "12"}, {"topology", topology}})).sources({1, island, 0});
    return std::multiset(found.begin(), found.end());
  };
  CHECK(sources("ring", 0) == std::multiset{11});
  CHECK(sources("grid", 0) == std::multiset{1, 3, 4, 8});
  CHECK(sources("complete", 5).size() == 11);
  CHECK(sources("none", 5).empty());
  for (int island = 0; island < 12; ++island) CHECK_FALSE(sources("random", island).contains(island));
}

TEST_CASE("migrants really arrive, in place of the worst") {
  const auto arrived = [](const std::string& topology) {
    Lab lab(open_game(entry_of<Counting>()), {{"population.size", "40"},
                                              {"islands.count", "3"},
                                              {"islands.interval", "1"},
                                              {"islands.topology", topology}});
    Evolution evolution(lab.plan, *lab.arena);
    evolution.advance();
    int count = 0;
    for (const Island& island : evolution.islands) {
      const OwnedIndividual& sent = evolution.bulletins[(island.index + 2) % 3].leader;
      for (const Individual& one : island.population.members)
        count += same(one.program, sent.program) ? 1 : 0;
      CHECK(island.population[island.population.best(1)[0]].merit.fitness >=
            evolution.bulletins[island.index].leader.merit.fitness);
    }
    return count;
  };
  CHECK(arrived("ring") == 3);
  CHECK(arrived("none") == 0);
}

TEST_CASE("the evaluator plays each behaviour once, and races only those in the running") {
  Lab lab(open_game(entry_of<Counting>()),
          {{"evaluation.episodes", "2"}, {"evaluation.racing_episodes", "3"}});
  Population population = lab.population(
      {{"(if-odd one zero)", 0}, {"(if-odd (if-odd one one) zero)", 0}, {"(if-odd zero one)", 0}});
  Population neighbours = lab.population({{"(if-odd one zero)", 0}, {"(if-odd zero one)", 0}});
  const GenerationEpisodes episodes = lab.plan.evaluation.of_generation(*lab.arena, 0);
  const std::vector<Assessment> found = assess(
      std::array{Cohort{population.members, 10}, Cohort{neighbours.members}}, episodes, lab.plan.criteria);
  CHECK(found[0].diversity == 2.0 / 3);
  CHECK(found[0].ticks_simulated == (2 + 3 + 2) * Counting::length);
  // Islands that play together share no result and no bar, so their ticks do not depend on the grouping.
  CHECK(found[1].ticks_simulated == 2 * (2 + 3) * Counting::length);
  CHECK(found[0].merits[1].fitness == Counting::length);
  CHECK(found[0].merits[2].fitness == 0);
}

TEST_CASE("training, validation and test episodes never overlap, and generations meet new ones") {
  Lab lab(open_game(entry_of<Counting>()), {{"evaluation.racing_episodes", "4"}});
  const Evaluation& evaluation = lab.plan.evaluation;
  std::set<Seed> seeds;
  for (const auto& some : {evaluation.validation_seeds(*lab.arena), evaluation.test_seeds(*lab.arena)})
    seeds.insert(some.begin(), some.end());
  for (int generation = 0; generation < 100; ++generation) {
    const GenerationEpisodes episodes = evaluation.of_generation(*lab.arena, generation);
    for (int i = 0; i < 4; ++i) seeds.insert({episodes.first.seed(i), episodes.racing.seed(i)});
  }
  CHECK(seeds.size() == 256 + 1000 + 800);
}

TEST_CASE("evolution solves an easy game, restarts a stalled island, and is the same on any threads") {
  Lab lab(open_game(entry_of<Counting>()),
          {{"population.size", "300"}, {"islands.interval", "2"}, {"islands.restart_after", "3"}});
  const auto evolve = [&](int threads) {
    Evolution evolution(lab.plan, *lab.arena);
    int restarts = 0;
    for (int generation = 0; generation < 12; ++generation) {
      with_threads(threads, [&] { evolution.advance(); });
      restarts += evolution.bulletins[0].restarted ? 1 : 0;
    }
    CHECK(restarts > 0);
    CHECK(evolution.history.champion.merit.score == Counting::length);
    return pack(evolution.history) + pack(evolution.islands.back());
  };
  const std::string alone = evolve(1);
  CHECK((evolve(2) == alone && evolve(5) == alone));
}

}  // namespace gparcade::test
