#include <cmath>

#include "gp/evolve/evolution.hpp"
#include "gp/game/formula_reader.hpp"
#include "gp/support/math.hpp"
#include "gp/support/vectors.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/lab.hpp"

namespace gparcade::test {
namespace {

std::vector<MeasureFormula> formulas(const std::string& text) {
  Manual manual;
  Table<Counting>(manual).measure("pellets", "");
  Table<Counting>(manual).behaviour("last-meal", "", {0, 1});
  return parse_formulas(text, measures_of(manual), {"my.yaml", 3}, "fitness");
}

double value_of(const std::string& text) {
  const Outcome outcome{
      .score = 7, .fitness = 0.1, .won = true, .behaviour = {0.25F}, .measures = {30}, .ticks = 50};
  return formulas(text).at(0)(outcome, {12, 4});
}

Lab counting_lab(Keys keys) { return {open_game(entry_of<Counting>()), keys}; }

}  // namespace

TEST_CASE("formulas have the usual precedence, and the programs' arithmetic") {
  CHECK(value_of("pellets + 2000 * won - ticks / 10") == 2025);
  CHECK(value_of("Score-nodes-DEPTH") == -9);
  CHECK(value_of("-(score - 1) * -2 / 4 / 3") == 1);
  CHECK(value_of("min(score, 9, depth, 5) + max(1, 2) + last_meal") == 6.25);
  CHECK(value_of("sqrt(-16) + abs(-1) + log(0) + exp(0) + cos(0) + sin(0) + tanh(0)") == 7);
  CHECK(value_of("score / 0") == 1);
  CHECK(value_of("1e30 * 1e30") == 1e30F);
  CHECK(value_of("if-less-or-equal(score, 7, 1, 2) + if_less_or_equal(8, score, 10, 20)") == 21);
  CHECK(value_of("fitness") == 0.1);
  CHECK(formulas("min(score, 1), -ticks").at(1).text() == "-ticks");
}

TEST_CASE("a fault in a formula names its column and the nearest measure") {
  const auto fault = [](const std::string& text) { return rejection([&] { formulas(text); }); };
  CHECK_THAT(fault("score + pelets"), contains("my.yaml:3: fitness: column 9"));
  CHECK_THAT(fault("score + pelets"), contains("did you mean 'pellets'"));
  CHECK_THAT(fault("score +"), contains("column 8"));
  CHECK_THAT(fault("2 score"), contains("column 3"));
  CHECK_THAT(fault("(score"), contains("expected ')'"));
  CHECK_THAT(fault("score)"), contains("closes nothing"));
  CHECK_THAT(fault("sin(1, 2)"), contains("sin takes 1 argument"));
  CHECK_THAT(fault("min(1)"), contains("at least 2 arguments"));
  CHECK_THAT(fault("sinn(1)"), contains("did you mean 'sin'"));
  CHECK_THAT(fault("1e99"), contains("a number up to"));
  CHECK_THAT(fault(std::string(100, '(') + "1"), contains("nested more than"));

  std::string deepest = "1";
  for (int level = 1; level < max_formula_depth; ++level)
    deepest.insert(0, "1 + 1 * if_less_or_equal(1, 0, 0, ").push_back(')');
  CHECK(value_of(deepest) == max_formula_depth);
}

TEST_CASE("programs that play alike get each their own fitness and objectives") {
  const bool sized_fitness = GENERATE(false, true);
  const Lab lab = counting_lab({{"fitness", sized_fitness ? "score - nodes" : "2 * score"},
                                {"objectives", "fitness, -nodes, min(ticks, 5)"},
                                {"behaviours", "ticks, score / ticks"}});
  const Population twins = lab.population({{"(if-odd one zero)", 0}, {"(if-odd (if-odd one one) zero)", 0}});
  const Assessment found = assess(std::array{Cohort{twins.members}},
                                  lab.plan.evaluation.of_generation(*lab.arena, 0), lab.plan.criteria)[0];
  CHECK(found.diversity == 0.5);
  CHECK(found.merits[0].objectives == std::vector<double>{sized_fitness ? 17.0 : 40.0, -3, 5});
  CHECK(found.merits[1].objectives == std::vector<double>{sized_fitness ? 15.0 : 40.0, -5, 5});
  CHECK(found.merits[1].fitness == (sized_fitness ? 15 : 40));
  CHECK(found.merits[1].behaviour == std::array{20.0F, 1.0F});
}

TEST_CASE("evolution follows the formula, and not the game's own fitness") {
  const Lab lab = counting_lab({{"fitness", "-score"},
                                {"population.size", "60"},
                                {"islands.count", "1"},
                                {"selection.method", GENERATE("tournament", "lexicase", "nsga2")}});
  Evolution evolution(lab.plan, *lab.arena);
  while (evolution.history.generations < 30) evolution.advance();
  CHECK(evolution.history.champion.merit.score == 0);
}

TEST_CASE(
    "the functions have the same bits on every instruction set, and those of the C library once rounded") {
  Random random(3);
  std::vector<float> numbers{0, 1e30F, -1e30F, 88.8F, -104, 1e-37F};
  while (numbers.size() < 2003)
    numbers.push_back(std::ldexp(static_cast<float>(random.bell()), random.between(-12, 24)));

  const Vectors widest = widest_vectors();
  for (const auto& [op, function, truth] : std::vector<std::tuple<Op, math::Function, double (*)(double)>>{
           {Op::sin, math::Function::sin, [](double x) { return std::sin(x); }},
           {Op::cos, math::Function::cos, [](double x) { return std::cos(x); }},
           {Op::tanh, math::Function::tanh, [](double x) { return std::tanh(x); }},
           {Op::exp, math::Function::exp, [](double x) { return std::exp(x); }},
           {Op::log, math::Function::log, [](double x) { return x == 0 ? 0 : std::log(std::abs(x)); }}}) {
    for (const Vectors vectors : {Vectors::baseline, widest}) {
      widest_vectors() = vectors;
      std::vector<float> of_programs = numbers, of_rules = numbers;
      calculate(op, of_programs);
      math::apply(function, of_rules);
      widest_vectors() = widest;
      for (std::size_t i = 0; i < numbers.size(); ++i) {
        REQUIRE(of_programs[i] == bounded(static_cast<float>(truth(numbers[i]))));
        const float alone = math::of(function, numbers[i]);
        REQUIRE((of_rules[i] == alone || (std::isnan(alone) && std::isnan(of_rules[i]))));
      }
    }
  }
}

}  // namespace gparcade::test
