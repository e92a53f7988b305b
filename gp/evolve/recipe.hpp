#pragma once

#include "gp/evolve/creation.hpp"
#include "gp/evolve/operators/variation.hpp"

namespace gparcade {

/// How an island makes its programs.
struct Recipe {
  Recipe(Settings& settings, const Language& language);

  PrimitiveSet primitives;
  int size;
  Limits limits;
  Creation creation;
  Selection selection;
  Variation variation;
};

}  // namespace gparcade
