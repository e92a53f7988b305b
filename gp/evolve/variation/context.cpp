#include "gp/evolve/variation/context.hpp"

namespace gparcade {

const Node* OperatorContext::cut_point(Tree tree, std::optional<Type> type) const {
  const auto fits = [&](const Node& node) { return type ? type_of(node) == *type : !node.is(Op::parameter); };
  if (inner_points) {
    const bool inner = random.chance(*inner_points);
    const auto fits_too = [&](const Node& node) { return int{node.is_inner() == inner} & int{fits(node)}; };
    if (const Node* found = random_node(tree, fits_too)) return found;
  }
  return random_node(tree, fits);
}

}  // namespace gparcade
