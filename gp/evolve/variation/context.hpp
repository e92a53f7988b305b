#pragma once

#include "gp/evolve/init/growth.hpp"

namespace gparcade {

/// What an operator works with. New code is grown in `program`, which starts empty.
struct OperatorContext : Grower {
  std::optional<double> inner_points;  ///< The share of cuts that are made at inner nodes.

  const Language& language() const { return primitives.language(); }
  Type type_of(const Node& node) const { return language()[node.primitive].type; }
  /// Where to cut a program: any node but a parameter, and of one type if that is given. Null if there is
  /// none.
  const Node* cut_point(Tree tree, std::optional<Type> type = std::nullopt) const;

  /// A random node among those that `fit`, or null.
  template <class Predicate>
  const Node* random_node(Tree tree, Predicate fit) const {
    // Guessing is quick where many nodes fit, and counting is sure where few do.
    for (int guess = 0; guess < 8 && !tree.empty(); ++guess)
      if (const Node& node = random.pick(tree); fit(node)) return &node;
    int to_skip = random.below(std::ranges::count_if(tree, fit));
    for (const Node& node : tree)
      if (fit(node) && to_skip-- == 0) return &node;
    return nullptr;
  }
};

}  // namespace gparcade
