#include "gp/evolve/variation/operators.hpp"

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

std::optional<Edit> PointMutation::vary(Tree parent, const OperatorContext& context) const {
  const Node* const cut = context.cut_point(parent);
  const Node& old = *cut;
  const Primitive& before = context.language()[old.primitive];
  // A primitive can stand in for itself if it brings new literals.
  const bool has_literals =
      old.is(Op::constant) || std::ranges::count(before.slots, Type::parameter, &Slot::type) > 0;

  std::vector<PrimitiveId> stand_ins;
  for (const PrimitiveId id : context.primitives.fitting(before.type, max_program_depth))
    if ((id != old.primitive || has_literals) && signature(context.language()[id]) == signature(before))
      stand_ins.push_back(id);
  if (stand_ins.empty()) return std::nullopt;

  const PrimitiveId chosen = context.primitives.draw(stand_ins, context.random);
  context.root(chosen);
  const Node* child = &old + 1;
  for (const Slot& slot : context.language()[chosen].slots) {
    if (slot.type == Type::parameter) {
      context.argument(slot, 0, Shape::grown);
      continue;
    }
    while (child->is(Op::parameter)) ++child;
    append(context.program, child->tree());
    child += child->size;
  }
  close(context.program, 0);
  return Edit{cut, context.program};
}

}  // namespace gparcade
