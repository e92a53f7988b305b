#pragma once

#include "gp/evolve/layout.hpp"
#include "gp/evolve/operators/variation.hpp"
#include "gp/evolve/selection/selection.hpp"

namespace gparcade {

/// How an island makes its programs.
struct Recipe {
  Recipe(Settings& settings, const Manual& manual);

  PrimitiveSet primitives;
  int size;
  Layout layout;
  Creation creation;
  Selection selection;
  Variation variation;
};

}  // namespace gparcade
