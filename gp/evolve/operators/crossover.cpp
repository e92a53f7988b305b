#include "gp/evolve/operators/workshop.hpp"

namespace gparcade {

std::optional<Edit> subtree_crossover(Tree parent, const Workshop& shop) {
  const Node* const cut = shop.cut_point(parent);
  const Node* const graft = shop.cut_point(shop.mate, shop.type_of(*cut));
  if (graft == nullptr) return std::nullopt;
  return Edit{cut, graft->tree()};
}

}  // namespace gparcade
