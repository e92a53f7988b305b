#include "gp/evolve/operators/variation.hpp"

#include <functional>

namespace gparcade {
namespace {

std::optional<Edit> regrow(const Node* cut, int depth, const Workshop& shop) {
  if (!shop.tree(shop.type_of(*cut), depth, Shape::grown)) return std::nullopt;
  return Edit{cut, shop.program};
}

}  // namespace

std::optional<Edit> subtree_mutation(Tree parent, const Workshop& shop) {
  const Node* const cut = shop.cut_point(parent);
  return regrow(cut, shop.random.between(1, shop.variation.subtree_depth), shop);
}

std::optional<Edit> shrink_mutation(Tree parent, const Workshop& shop) {
  const Node* const cut = shop.random_node(parent, std::mem_fn(&Node::is_inner));
  return cut != nullptr ? regrow(cut, 1, shop) : std::nullopt;
}

std::optional<Edit> hoist_mutation(Tree parent, const Workshop& shop) {
  const Node* const cut = shop.random_node(parent, std::mem_fn(&Node::is_inner));
  if (cut == nullptr) return std::nullopt;
  const Tree below = cut->tree().subspan(1);
  const Node* const kept = shop.cut_point(below, shop.type_of(*cut));
  if (kept == nullptr) return std::nullopt;
  return Edit{cut, kept->tree()};
}

}  // namespace gparcade
