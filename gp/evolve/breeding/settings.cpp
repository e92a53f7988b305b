#include "gp/evolve/breeding/settings.hpp"

#include <fmt/core.h>

namespace gparcade {

BreedingSettings::BreedingSettings(Settings& settings, const Manual& manual)
    : primitives(settings, manual.language),
      size(settings.integer("population.size", 500, {1, 1e7}, "the programs on each island")),
      architecture(settings, primitives),
      creation(settings.section("population")),
      selection(settings.section("selection"), manual.behaviours),
      variation(settings.section("variation")) {
  if (selection.elites > size)
    settings.reject("selection.elites", fmt::format("it is more than population.size, which is {}", size));
}

}  // namespace gparcade
