#include "gp/evolve/operators/workshop.hpp"

namespace gparcade {
namespace {

/// The types of a primitive's arguments, less its parameters, as the digits of one number.
int signature(const Primitive& primitive) {
  int digits = 0;
  for (const Slot& slot : primitive.slots)
    if (slot.type != Type::parameter) digits = 4 * digits + static_cast<int>(slot.type) + 1;
  return digits;
}

}  // namespace

std::optional<Edit> point_mutation(Tree parent, const Workshop& shop) {
  const Node* const cut = shop.cut_point(parent);
  const Node& old = *cut;
  const Primitive& before = shop.language()[old.primitive];
  // A primitive can stand in for itself if it brings new literals.
  const bool has_literals =
      old.is(Op::constant) || std::ranges::count(before.slots, Type::parameter, &Slot::type) > 0;

  std::vector<PrimitiveId> stand_ins;
  for (const PrimitiveId id : shop.primitives.fitting(before.type, max_program_depth))
    if ((id != old.primitive || has_literals) && signature(shop.language()[id]) == signature(before))
      stand_ins.push_back(id);
  if (stand_ins.empty()) return std::nullopt;

  const PrimitiveId chosen = shop.primitives.draw(stand_ins, shop.random);
  shop.root(chosen);
  const Node* child = &old + 1;
  for (const Slot& slot : shop.language()[chosen].slots) {
    if (slot.type == Type::parameter) {
      shop.argument(slot, 0, Shape::grown);
      continue;
    }
    while (child->is(Op::parameter)) ++child;
    append(shop.program, child->tree());
    child += child->size;
  }
  close(shop.program, 0);
  return Edit{cut, shop.program};
}

}  // namespace gparcade
