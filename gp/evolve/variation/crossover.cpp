#include "gp/evolve/variation/context.hpp"

namespace gparcade {

std::optional<Edit> subtree_crossover(Tree parent, const OperatorContext& context) {
  const Node* const cut = context.cut_point(parent);
  const Node* const graft = context.cut_point(context.mate, context.type_of(*cut));
  if (graft == nullptr) return std::nullopt;
  return Edit{cut, graft->tree()};
}

}  // namespace gparcade
