#pragma once

#include "gp/evolve/breeding/methods.hpp"
#include "gp/evolve/init/architecture.hpp"

namespace gparcade {

/// How an island makes its programs.
struct BreedingSettings {
  BreedingSettings(Settings& settings, const Language& language, const Criteria& criteria,
                   const MethodRegistry& methods);

  PrimitiveSet primitives;
  int size;
  Architecture architecture;
  Creation creation;
  Selection selection;
  Variation variation;
};

}  // namespace gparcade
