#include <cmath>

#include "gp/evolve/variation/operators.hpp"
#include "gp/program/arithmetic.hpp"

namespace gparcade {
namespace {

const Slot& slot_of(const Node* parameter, const Language& language) {
  const Node* owner = parameter;
  while (owner->size == 1 || owner + owner->size <= parameter) --owner;
  int slot = 0;
  while (&owner->child(slot) != parameter) ++slot;
  return language[owner->primitive].slots[slot];
}

float nudged(float value, const Slot& slot, Random& random) {
  if (!slot.words.empty()) return static_cast<float>(random.below(slot.words.size()));
  double step = random.bell() * (slot.high - slot.low) / 8;
  if (slot.whole) step = std::copysign(std::ceil(std::abs(step)), step);
  return tidy_literal(value + step, slot);
}

}  // namespace

std::optional<Edit> ConstantMutation::vary(Tree parent, const OperatorContext& context) const {
  const Node* const cut = context.random_node(parent, [](const Node& node) { return node.is_literal(); });
  if (cut == nullptr) return std::nullopt;
  const Node& old = *cut;
  if (old.is(Op::parameter)) {
    const Slot& slot = slot_of(cut, context.language());
    context.program.push_back(Node::literal(Op::parameter, nudged(old.value(), slot, context.random)));
  } else {
    // A constant may wander out of the range that it was first drawn from.
    Slot around = constant_slot(context.language());
    const float reach = std::max((around.high - around.low) / 2, std::abs(old.value()));
    around.low = old.value() - reach;
    around.high = old.value() + reach;
    context.program.push_back(
        Node::literal(Op::constant, bounded(nudged(old.value(), around, context.random))));
  }
  return Edit{cut, context.program};
}

}  // namespace gparcade
