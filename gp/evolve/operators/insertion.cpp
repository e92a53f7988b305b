#include "gp/evolve/operators/workshop.hpp"

namespace gparcade {

std::optional<Edit> insertion_mutation(Tree parent, const Workshop& shop) {
  constexpr int sibling_depth = 2;
  const Node* const cut = shop.cut_point(parent);
  const Type type = shop.type_of(*cut);

  const auto homes_in = [&](PrimitiveId id) {
    return std::ranges::count(shop.language()[id].slots, type, &Slot::type);
  };
  std::vector<PrimitiveId> hosts;
  hosts.reserve(shop.primitives.members().size());
  for (const PrimitiveId id : shop.primitives.functions(type, max_program_depth))
    if (homes_in(id) > 0) hosts.push_back(id);
  if (hosts.empty()) return std::nullopt;

  const PrimitiveId function = shop.primitives.draw(hosts, shop.random);
  int homes_to_skip = shop.random.below(homes_in(function));
  shop.root(function);
  for (const Slot& slot : shop.language()[function].slots) {
    if (slot.type == type && homes_to_skip-- == 0)
      append(shop.program, cut->tree());
    else if (!shop.argument(slot, shop.random.between(1, sibling_depth), Shape::grown))
      return std::nullopt;
  }
  close(shop.program, 0);
  return Edit{cut, shop.program};
}

}  // namespace gparcade
