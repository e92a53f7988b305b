#pragma once

#include "gp/evolve/variation/context.hpp"

namespace gparcade {

/// One way to make a child, and the key that weighs it.
struct Operator {
  const char* name;
  std::optional<Edit> (*vary)(Tree parent, const OperatorContext& context);
  double weight;
  const char* help;
  bool needs_mate = false;
};

/// How children come from parents.
struct Variation {
  explicit Variation(Settings variation);

  const Operator& draw_operator(Random& random) const;

  std::vector<double> running_weights;
  std::optional<double> inner_points;
  int subtree_depth = 0;
  bool unique = true;
  int attempts = 0;
};

}  // namespace gparcade
