#include "gp/evolve/operators/workshop.hpp"

#include "gp/evolve/operators/variation.hpp"

namespace gparcade {

std::optional<std::size_t> Workshop::cut_point(Tree tree, std::optional<Type> type) const {
  const auto fits = [&](const Node& node) { return type ? type_of(node) == *type : !node.is(Op::parameter); };
  if (variation.inner_points) {
    const bool inner = random.chance(*variation.inner_points);
    if (const auto position =
            random_node(tree, [&](const Node& node) { return (node.height() > 1) == inner && fits(node); }))
      return position;
  }
  return random_node(tree, fits);
}

}  // namespace gparcade
