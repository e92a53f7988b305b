#include "gp/evolve/breeding/settings.hpp"

#include <fmt/core.h>

namespace gparcade {

BreedingSettings::BreedingSettings(Settings& settings, const Language& language, const Criteria& criteria,
                                   const MethodRegistry& methods)
    : primitives(settings, language),
      size(settings.integer("population.size", 500, {1, 1e7}, "the programs on each island")),
      architecture(settings, primitives),
      creation(settings.section("population"), methods.inits),
      selection(settings.section("selection"), methods.selections, criteria),
      variation(settings.section("variation"), methods.operators) {
  if (selection.elites > size)
    settings.reject("selection.elites", fmt::format("it is more than population.size, which is {}", size));
}

}  // namespace gparcade
