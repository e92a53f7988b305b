#pragma once

#include "gp/evolve/edit.hpp"
#include "gp/evolve/growth.hpp"

namespace gparcade {

struct Variation;

/// What an operator works with. New code is grown in `program`, which starts empty.
struct Workshop : Grower {
  const Variation& variation;
  Tree mate;  ///< The same branch of a second parent, for an operator that needs one.

  const Language& language() const { return primitives.language(); }
  Type type_of(const Node& node) const { return language()[node.primitive].type; }
  /// Where to cut a program: any node but a parameter, and of one type if that is given.
  std::optional<std::size_t> cut_point(Tree tree, std::optional<Type> type = std::nullopt) const;

  /// The position of a random node among those that `fit`.
  template <class Predicate>
  std::optional<std::size_t> random_node(Tree tree, Predicate fit) const {
    // Guessing is quick where many nodes fit, and counting is sure where few do.
    for (int guess = 0; guess < 8; ++guess)
      if (const std::size_t position = random.below(tree.size()); fit(tree[position])) return position;
    int to_skip = random.below(std::ranges::count_if(tree, fit));
    for (std::size_t position = 0; position < tree.size(); ++position)
      if (fit(tree[position]) && to_skip-- == 0) return position;
    return std::nullopt;
  }
};

// Each gives nothing where it does not apply to the parent.
std::optional<Edit> subtree_crossover(Tree parent, const Workshop& shop);
std::optional<Edit> size_fair_crossover(Tree parent, const Workshop& shop);
std::optional<Edit> subtree_mutation(Tree parent, const Workshop& shop);
std::optional<Edit> point_mutation(Tree parent, const Workshop& shop);
std::optional<Edit> insertion_mutation(Tree parent, const Workshop& shop);
std::optional<Edit> hoist_mutation(Tree parent, const Workshop& shop);
std::optional<Edit> shrink_mutation(Tree parent, const Workshop& shop);
std::optional<Edit> constant_mutation(Tree parent, const Workshop& shop);

}  // namespace gparcade
