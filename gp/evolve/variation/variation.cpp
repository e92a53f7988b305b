#include "gp/evolve/variation/variation.hpp"

#include <fmt/core.h>

namespace gparcade {
namespace {

std::optional<Edit> copy(Tree parent, const OperatorContext& /*context*/) {
  return Edit{parent.data(), parent};
}

constexpr std::array operators = {
    Operator{"crossover", subtree_crossover, 0.7, "a subtree gives way to one from another parent", true},
    Operator{"size_fair", size_fair_crossover, 0, "crossover that on average changes no size", true},
    Operator{"subtree", subtree_mutation, 0.2, "a subtree gives way to a new random one"},
    Operator{"point", point_mutation, 0.1, "one node changes, and keeps its arguments"},
    Operator{"insertion", insertion_mutation, 0, "a new function goes above a node, with small new siblings"},
    Operator{"hoist", hoist_mutation, 0, "a subtree gives way to a part of itself"},
    Operator{"shrink", shrink_mutation, 0, "a subtree gives way to a terminal"},
    Operator{"constant", constant_mutation, 0, "a constant or a parameter is nudged"},
    Operator{"copy", copy, 0, "the child is its parent"},
};

}  // namespace

Variation::Variation(Settings variation) {
  double total = 0;
  for (const Operator& entry : operators) {
    total +=
        variation.number(entry.name, entry.weight, {0, 1e6}, fmt::format("the weight of: {}", entry.help));
    running_weights.push_back(total);
  }
  if (total == 0) variation.reject("", "every operator has weight 0");
  inner_points = variation.optional_number(
      "inner_points", {0, 1}, "the share of cuts made at inner nodes; null treats all nodes alike");
  subtree_depth =
      variation.integer("subtree_depth", 4, {1, 32}, "the most levels that subtree mutation grows");
  unique = variation.flag("unique", true, "a child that repeats another on its island is drawn again");
  attempts = variation.integer("attempts", 8, {1, 100},
                               "draws for a child; if the last breaks a limit too, the child is its parent");
}

const Operator& Variation::draw_operator(Random& random) const {
  const double drawn = random.unit() * running_weights.back();
  std::size_t chosen = 0;
  while (chosen + 1 < operators.size() && running_weights[chosen] <= drawn) ++chosen;
  return operators[chosen];
}

}  // namespace gparcade
