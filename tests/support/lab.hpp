#pragma once

#include "gp/evolve/plan.hpp"
#include "gp/evolve/textbook.hpp"
#include "gp/program/printer.hpp"
#include "tests/support/files.hpp"
#include "tests/support/oracle.hpp"

namespace gparcade::test {

/// A game whose best play is known: a point for saying whether each random number is odd.
struct Counting {
  static constexpr auto name = "counting";
  static constexpr int length = 20;
  struct State {
    Random random;
    int number = 0;
    int ticks = 0;
    int right = 0;
  };

  State start(Seed seed) const { return {Random(seed)}; }
  bool step(State& state, Action action) const {
    state.right += action == state.number % 2 ? 1 : 0;
    state.number = state.random.below(100);
    return ++state.ticks < length;
  }
  Outcome outcome(const State& state) const { return {static_cast<double>(state.right)}; }

  static void declare(Table<Counting>& table) {
    table.action("zero", "", 0);
    table.action("one", "", 1);
    table.boolean("odd", "", [](Situation<Counting>& now) { return now.state.number % 2 == 1; });
    table.boolean("large", "", [](Situation<Counting>& now) { return now.state.number > 50; });
    table.behaviour("first", "", {0, 1});
    table.behaviour("second", "", {0, 10});
    table.set("all", "", {"zero", "one", "if-odd", "if-large", "do", "do3"});
  }
};

constexpr auto everything_in_the_oracle =
    "left goto mix wait do do3 repeat if if-wet if-sees rate north sees and not less add if-less-or-equal "
    "2nd worth constant";

/// Where the keys name no other method.
inline Settings by_the_textbook(Keys keys) {
  Value given = *settings_of(keys).given("");
  for (const auto& [key, text] : Keys{{"selection.method", "tournament"},
                                      {"variation.crossover", "0.7"},
                                      {"islands.topology", "ring"},
                                      {"population.max_nodes", "300"},
                                      {"population.size", "500"}})
    if (given.find(key) == nullptr) given.set(key, Value::scalar(text));
  complete_tuned_parts(given);
  return Settings(given);
}

/// A game and a plan, with populations made to order.
struct Lab {
  Lab(std::unique_ptr<Arena> game, Keys keys)
      : arena(std::move(game)), settings(by_the_textbook(keys)), plan(settings, with_functions()) {
    settings.reject_unknown_keys();
  }

  /// From programs and their fitness.
  Population population(const std::vector<std::pair<std::string, double>>& members) const {
    Population made;
    for (const auto& [source, fitness] : members) {
      const Tree program = made.keep(parsed(source, *arena));
      made.members.push_back(
          {program, 0, {.fitness = fitness, .objectives = {fitness, -1.0 * std::ssize(program)}}});
    }
    return made;
  }

  /// How often each member is selected.
  std::vector<double> shares(const Population& parents) const {
    constexpr int draws = 1 << 14;
    const Selector selector = plan.breeding.selection.selector(parents);
    std::vector<double> found(parents.size());
    Random random(1);
    for (int i = 0; i < draws; ++i) found[selector(random)] += 1.0 / draws;
    return found;
  }

  std::string text(Tree program) const { return one_line(program, arena->language()); }

  std::unique_ptr<Arena> arena;
  Settings settings;
  Plan plan;

 private:
  const Arena& with_functions() {
    add_evolved_functions(settings, arena->manual.language);
    return *arena;
  }
};

}  // namespace gparcade::test
