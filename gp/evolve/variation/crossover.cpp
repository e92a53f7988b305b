#include "gp/evolve/variation/operators.hpp"

namespace gparcade {

std::optional<Edit> SubtreeCrossover::vary(Tree parent, Tree mate, const OperatorContext& context) const {
  const Node* const cut = context.cut_point(parent);
  const Node* const graft = context.cut_point(mate, context.type_of(*cut));
  if (graft == nullptr) return std::nullopt;
  return Edit{cut, graft->tree()};
}

}  // namespace gparcade
