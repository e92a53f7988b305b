#include "gp/evolve/operators/workshop.hpp"

namespace gparcade {

std::optional<Edit> subtree_crossover(Tree parent, const Workshop& shop) {
  const std::size_t cut = *shop.cut_point(parent);
  const std::optional<std::size_t> graft = shop.cut_point(shop.mate, shop.type_of(parent[cut]));
  if (!graft) return std::nullopt;
  return Edit{cut, shop.mate[*graft].tree()};
}

}  // namespace gparcade
