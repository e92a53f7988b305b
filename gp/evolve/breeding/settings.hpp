#pragma once

#include "gp/evolve/init/architecture.hpp"
#include "gp/evolve/selection/selection.hpp"
#include "gp/evolve/variation/variation.hpp"

namespace gparcade {

/// How an island makes its programs.
struct BreedingSettings {
  BreedingSettings(Settings& settings, const Manual& manual);

  PrimitiveSet primitives;
  int size;
  Architecture architecture;
  Creation creation;
  Selection selection;
  Variation variation;
};

}  // namespace gparcade
