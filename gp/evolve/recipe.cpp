#include "gp/evolve/recipe.hpp"

#include <fmt/core.h>

namespace gparcade {
namespace {

Limits read_limits(Settings population, const PrimitiveSet& primitives) {
  const Limits limits{
      population.integer("max_depth", 17, {1, max_program_depth},
                         "the most levels in a program; a lone leaf has 1"),
      population.integer("max_nodes", 300, {1, 20'000}, "the most nodes in a program, parameters included")};
  if (const int least = primitives.least_depth(Type::action); limits.max_depth < least)
    population.reject("max_depth",
                      fmt::format("these primitives cannot build a tree of under {} levels", least));
  if (const int least = primitives.least_nodes(Type::action); limits.max_nodes < least)
    population.reject("max_nodes",
                      fmt::format("these primitives cannot build a tree of under {} nodes", least));
  return limits;
}

}  // namespace

Recipe::Recipe(Settings& settings, const Language& language)
    : primitives(settings, language),
      size(settings.integer("population.size", 500, {1, 1e7}, "the programs on each island")),
      limits(read_limits(settings.section("population"), primitives)),
      creation(settings.section("population")),
      selection(settings.section("selection")),
      variation(settings.section("variation")) {
  if (selection.elites > size)
    settings.reject("selection.elites", fmt::format("it is more than population.size, which is {}", size));
}

}  // namespace gparcade
