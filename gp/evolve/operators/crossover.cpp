#include "gp/evolve/operators/workshop.hpp"

namespace gparcade {

std::optional<Edit> subtree_crossover(Tree parent, const Workshop& shop) {
  const Tree donor = shop.select();
  const std::size_t cut = *shop.cut_point(parent);
  const std::optional<std::size_t> graft = shop.cut_point(donor, shop.type_of(parent[cut]));
  if (!graft) return std::nullopt;
  return Edit{cut, donor[*graft].tree()};
}

}  // namespace gparcade
