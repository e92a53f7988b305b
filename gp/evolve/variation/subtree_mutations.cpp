#include "gp/evolve/variation/operators.hpp"

#include <functional>

namespace gparcade {
namespace {

std::optional<Edit> regrow(const Node* cut, int depth, const OperatorContext& context) {
  if (!context.tree(context.type_of(*cut), depth, Shape::grown)) return std::nullopt;
  return Edit{cut, context.program};
}

}  // namespace

std::optional<Edit> SubtreeMutation::vary(Tree parent, const OperatorContext& context) const {
  const Node* const cut = context.cut_point(parent);
  return regrow(cut, context.random.between(1, depth), context);
}

std::optional<Edit> ShrinkMutation::vary(Tree parent, const OperatorContext& context) const {
  const Node* const cut = context.random_node(parent, std::mem_fn(&Node::is_inner));
  return cut != nullptr ? regrow(cut, 1, context) : std::nullopt;
}

std::optional<Edit> HoistMutation::vary(Tree parent, const OperatorContext& context) const {
  const Node* const cut = context.random_node(parent, std::mem_fn(&Node::is_inner));
  if (cut == nullptr) return std::nullopt;
  const Tree below = cut->tree().subspan(1);
  const Node* const kept = context.cut_point(below, context.type_of(*cut));
  if (kept == nullptr) return std::nullopt;
  return Edit{cut, kept->tree()};
}

}  // namespace gparcade
