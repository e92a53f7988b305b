#include "gp/evolve/variation/operators.hpp"

namespace gparcade {

std::optional<Edit> InsertionMutation::vary(Tree parent, const OperatorContext& context) const {
  constexpr int sibling_depth = 2;
  const Node* const cut = context.cut_point(parent);
  const Type type = context.type_of(*cut);

  const auto homes_in = [&](PrimitiveId id) {
    return std::ranges::count(context.language()[id].slots, type, &Slot::type);
  };
  std::vector<PrimitiveId> hosts;
  hosts.reserve(context.primitives.members().size());
  for (const PrimitiveId id : context.primitives.functions(type, max_program_depth))
    if (homes_in(id) > 0) hosts.push_back(id);
  if (hosts.empty()) return std::nullopt;

  const PrimitiveId function = context.primitives.draw(hosts, context.random);
  int homes_to_skip = context.random.below(homes_in(function));
  context.root(function);
  for (const Slot& slot : context.language()[function].slots) {
    if (slot.type == type && homes_to_skip-- == 0)
      append(context.program, cut->tree());
    else if (!context.argument(slot, context.random.between(1, sibling_depth), Shape::grown))
      return std::nullopt;
  }
  close(context.program, 0);
  return Edit{cut, context.program};
}

}  // namespace gparcade
