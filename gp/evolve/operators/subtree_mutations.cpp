#include "gp/evolve/operators/variation.hpp"

namespace gparcade {
namespace {

bool is_inner(const Node& node) { return node.height() > 1; }

std::optional<Edit> regrow(Tree parent, std::size_t position, int depth, const Workshop& shop) {
  if (!shop.tree(shop.type_of(parent[position]), depth, Shape::grown)) return std::nullopt;
  return Edit{position, shop.program};
}

}  // namespace

std::optional<Edit> subtree_mutation(Tree parent, const Workshop& shop) {
  const std::size_t cut = *shop.cut_point(parent);
  return regrow(parent, cut, shop.random.between(1, shop.variation.subtree_depth), shop);
}

std::optional<Edit> shrink_mutation(Tree parent, const Workshop& shop) {
  const std::optional<std::size_t> cut = shop.random_node(parent, is_inner);
  return cut ? regrow(parent, *cut, 1, shop) : std::nullopt;
}

std::optional<Edit> hoist_mutation(Tree parent, const Workshop& shop) {
  const std::optional<std::size_t> cut = shop.random_node(parent, is_inner);
  if (!cut) return std::nullopt;
  const Tree below = parent[*cut].tree().subspan(1);
  const std::optional<std::size_t> kept = shop.cut_point(below, shop.type_of(parent[*cut]));
  if (!kept) return std::nullopt;
  return Edit{*cut, below[*kept].tree()};
}

}  // namespace gparcade
