#include <set>

#include "gp/evolve/breeding/breeding.hpp"
#include "gp/evolve/evolution.hpp"
#include "gp/evolve/selection/nsga2.hpp"
#include "gp/program/functions.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/lab.hpp"

namespace gparcade::test {
namespace {

Lab counting(Keys keys) { return {open_game(entry_of<Counting>()), keys}; }

void check_shares(Keys keys, const std::vector<std::pair<std::string, double>>& members,
                  const std::vector<double>& expected) {
  const Lab lab = counting(keys);
  const std::vector<double> shares = lab.shares(lab.population(members));
  for (std::size_t i = 0; i < expected.size(); ++i) CHECK(shares[i] == Approx(expected[i]).margin(0.015));
}

double mean_nodes(const Population& population) {
  return static_cast<double>(population.total_nodes()) / static_cast<double>(population.size());
}

}  // namespace

TEST_CASE("each method picks parents as often as theory says") {
  check_shares({{"selection.method", "proportionate"}}, {{"one", 1}, {"one", 0}, {"one", 3}},
               {0.25, 0, 0.75});
  check_shares({{"selection.method", "proportionate"}}, {{"one", -1}, {"one", 0}, {"one", 2}},
               {0, 0.25, 0.75});
  check_shares({{"selection.method", "proportionate"}}, {{"one", 0}, {"one", 0}}, {0.5, 0.5});
  check_shares({{"selection.method", "truncation"}, {"selection.share", "0.5"}},
               {{"one", 1}, {"one", 4}, {"one", 2}, {"one", 3}}, {0, 0.5, 0, 0.5});
  check_shares({{"selection.size_penalty", "1"}, {"selection.size", "2"}}, {{"one", 1}, {"(do one one)", 2}},
               {0.75, 0.25});
  // The two qualifiers differ half of the time, and then the smaller wins 70%.
  check_shares({{"selection.method", "double-tournament"}, {"selection.size", "1"}},
               {{"one", 1}, {"(do one one)", 2}}, {0.6, 0.4});
}

TEST_CASE("Pareto fronts agree with peeling off the undominated") {
  const Lab lab = counting({});
  Population population = first_generation(lab.plan.breeding, {});
  population.members.resize(120);
  Random random(4);
  const int objectives = GENERATE(1, 2, 3, 5);
  for (Individual& member : population.members)
    for (int i = 0; i < objectives; ++i) member.merit.objectives.push_back(random.below(5));

  std::set<int> left;
  for (int i = 0; i < 120; ++i) left.insert(i);
  for (const std::vector<int>& front : pareto_fronts(population)) {
    std::set<int> undominated = left;
    for (const int a : left)
      std::erase_if(undominated, [&](int b) {
        int better = 0, worse = 0;
        for (int i = 0; i < objectives; ++i) {
          better += population[a].merit.objectives[i] > population[b].merit.objectives[i];
          worse += population[a].merit.objectives[i] < population[b].merit.objectives[i];
        }
        return better > 0 && worse == 0;
      });
    REQUIRE(std::set(front.begin(), front.end()) == undominated);
    for (const int member : front) left.erase(member);
  }
  CHECK(left.empty());
}

TEST_CASE("NSGA-II keeps a front's ends, and then its least crowded") {
  const Lab lab = counting({});
  const Population population = lab.population({{"one", 0},
                                                {"(do one one)", 1},
                                                {"(do3 one one one)", 2},
                                                {"(do3 one one (do3 one one one))", 9},
                                                {"one", -1},
                                                {"one", -2}});
  CHECK(Nsga2().survivors(population) == std::vector{0, 3, 2});
}

TEST_CASE("MAP-Elites keeps the best of each cell") {
  const Lab lab = counting({{"selection.method", "map-elites"}, {"selection.cells", "2"}});
  Population population =
      lab.population({{"one", 1}, {"one", 2}, {"one", 0}, {"one", 5}, {"one", 3}, {"one", 0}});
  const std::vector<std::array<float, 2>> behaviours = {{0, 0},   {0.4F, 4}, {0.6F, 4},
                                                        {-9, 99}, {0.1F, 6}, {0, 0}};
  for (int i = 0; i < 6; ++i) population.members[i].merit.behaviour = behaviours[i];
  CHECK(lab.plan.breeding.selection.survivors(population) == std::vector{3, 1, 2});
}

TEST_CASE("PTC2 makes trees of the size that is asked for") {
  const Lab lab = counting({{"population.init", "ptc2"},
                            {"population.init_min_nodes", "20"},
                            {"population.init_max_nodes", "20"}});
  for (const Individual& one : first_generation(lab.plan.breeding, {}).members)
    if (one.program.size() < 20 || one.program.size() > 22) FAIL(lab.text(one.program));
  CHECK(mean_nodes(first_generation(lab.plan.breeding, {})) >= 20);
}

TEST_CASE("primitives are drawn by their weights") {
  const Lab lab = counting({{"primitives.weights.one", "3"}, {"variation.unique", "false"}});
  double ones = 0, zeros = 0;
  for (const Individual& one : first_generation(lab.plan.breeding, {}).members) {
    ones += static_cast<double>(
        std::ranges::count(one.program, lab.arena->language().find("one"), &Node::primitive));
    zeros += static_cast<double>(
        std::ranges::count(one.program, lab.arena->language().find("zero"), &Node::primitive));
  }
  CHECK(ones / zeros == Approx(3).margin(0.25));
}

TEST_CASE("size-fair crossover changes no size on average") {
  const Lab lab = counting({{"population.size", "4000"},
                            {"population.init", "ptc2"},
                            {"population.init_min_nodes", "30"},
                            {"selection.size", "1"},
                            {"variation.size_fair", "1e6"},
                            {"variation.unique", "false"}});
  const Population parents = first_generation(lab.plan.breeding, {});
  CHECK(mean_nodes(next_generation(parents, lab.plan.breeding, {})) ==
        Approx(mean_nodes(parents)).epsilon(0.05));
}

TEST_CASE("calls expand to their bodies, with types found from use") {
  const auto arena = open_game();
  const auto expanded = [&](const std::string& text) {
    return one_line(parsed(text, *arena), arena->language());
  };
  CHECK(expanded("(program (defun twice (x) (do x x)) (defun guard (p x) (if p (twice x) left)) (guard wet "
                 "(twice goto)))") == "(if (wet) (do (do (goto) (goto)) (do (goto) (goto))) (left))");
  CHECK(expanded("(program (defun same (x y) x) (defun half () 0.5) (rate (same (half) 2)))") ==
        "(rate 0.5)");
  CHECK(expanded("(program (defun f () (do left goto)) (defun g (x) (do3 (f) x (f))) (do (g (f)) (f)))") ==
        "(do (do3 (do (left) (goto)) (do (left) (goto)) (do (left) (goto))) (do (left) (goto)))");
  const auto fault = [&](const std::string& text) { return rejection([&] { expanded(text); }); };
  CHECK_THAT(fault("(program (defun f () (do (f) left)) (f))"), contains("unknown primitive 'f'"));
  CHECK_THAT(fault("(program (defun f (x) (do x x))\n(f wet))"), contains("test.gp:2:4: wrong type"));
  CHECK_THAT(fault("(program (defun f (x) (do x x)) x)"), contains("unknown primitive 'x'"));
  CHECK_THAT(fault("(program (defun " + std::string(101, 'f') + " () left) left)"), contains("100 bytes"));
  CHECK_THAT(fault("(program (defun \x1b[2J () left) left)"), contains("no control character"));
  std::string bomb = "(program (defun f0 (x) x)";
  for (int i = 1; i < 60; ++i) bomb += fmt::format("(defun f{0} (x) (f{1} (f{1} x)))", i, i - 1);
  CHECK_THAT(fault(bomb + "(f59 left))"), contains("with its calls expanded"));
  std::string doubling = "(program (defun f0 () left)";
  for (int i = 1; i < 60; ++i) doubling += fmt::format("(defun f{0} () (do (f{1}) (f{1})))", i, i - 1);
  CHECK(parsed(doubling + "(f15))", *arena).size() == max_program_nodes);
  CHECK_THAT(fault(doubling + "(f59))"), contains("with its calls expanded"));
}

TEST_CASE("evolved functions are printed so that they read back to the same player") {
  const Lab lab(open_game(), {{"primitives", everything_in_the_oracle},
                              {"population.size", "60"},
                              {"functions.count", "3"},
                              {"functions.arguments", "2"},
                              {"functions.type", GENERATE("action", "number", "boolean")}});
  const Language& language = lab.arena->language();
  for (const Individual& one :
       next_generation(first_generation(lab.plan.breeding, {}), lab.plan.breeding, {}).members)
    REQUIRE(parsed(indented(one.program, language), *lab.arena) == expand(one.program, language));
}

TEST_CASE("every method solves an easy game, and a primed run starts with its seed program") {
  const Lab lab = counting({{"population.size", "60"},
                            {"islands.count", "1"},
                            {"selection.method", GENERATE("double-tournament", "proportionate", "truncation",
                                                          "epsilon-lexicase", "nsga2", "map-elites")}});
  Evolution evolution(lab.plan, *lab.arena);
  while (evolution.history.generations < 60 && evolution.history.champion.merit.score < Counting::length)
    evolution.advance();
  CHECK(evolution.history.champion.merit.score == Counting::length);

  const ScratchFolder folder;
  folder.write("earlier/champion.gp", "(if-odd one zero)");
  const Lab primed = counting(
      {{"primitives", "zero do"}, {"population.prime", folder / "earlier"}, {"functions.count", "1"}});
  Evolution head_start(primed.plan, *primed.arena);
  head_start.advance();
  CHECK(head_start.history.champion.merit.score == Counting::length);
}

}  // namespace gparcade::test
