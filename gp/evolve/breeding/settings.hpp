#pragma once

#include <climits>

#include "gp/evolve/breeding/methods.hpp"
#include "gp/evolve/init/architecture.hpp"

namespace gparcade {

/// How an island makes its programs.
struct BreedingSettings {
  BreedingSettings(Settings& settings, const Language& language, const Criteria& criteria,
                   const MethodRegistry& methods);

  /// Under `population.size: auto`, an island may try again with more programs.
  int size_after(int doublings) const;
  int largest_size() const { return size_after(INT_MAX); }

  PrimitiveSet primitives;
  bool grows = false;
  int size = 0;  ///< At first.
  Architecture architecture;
  Creation creation;
  Selection selection;
  Variation variation;
};

}  // namespace gparcade
