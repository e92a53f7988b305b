#pragma once

#include "gp/evolve/operators/workshop.hpp"

namespace gparcade {

/// How children come from parents.
struct Variation {
  explicit Variation(Settings variation);

  Operator draw_operator(Random& random) const;

  std::vector<double> running_weights;
  std::optional<double> inner_points;
  int subtree_depth = 0;
  bool unique = true;
  int attempts = 0;
};

}  // namespace gparcade
