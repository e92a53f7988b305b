#include "gp/evolve/operators/workshop.hpp"

namespace gparcade {

std::optional<Edit> insertion_mutation(Tree parent, const Workshop& shop) {
  constexpr int sibling_depth = 2;
  const std::size_t cut = *shop.cut_point(parent);
  const Type type = shop.type_of(parent[cut]);

  std::vector<std::pair<PrimitiveId, const Slot*>> homes;
  homes.reserve(shop.primitives.members().size() * 2);
  for (const PrimitiveId id : shop.primitives.fitting(type, max_program_depth))
    for (const Slot& slot : shop.language()[id].slots)
      if (slot.type == type) homes.emplace_back(id, &slot);
  if (homes.empty()) return std::nullopt;

  const auto [function, home] = shop.random.pick(homes);
  shop.root(function);
  for (const Slot& slot : shop.language()[function].slots) {
    if (&slot == home)
      append(shop.program, parent[cut].tree());
    else if (!shop.argument(slot, shop.random.between(1, sibling_depth), Shape::grown))
      return std::nullopt;
  }
  close(shop.program, 0);
  return Edit{cut, shop.program};
}

}  // namespace gparcade
