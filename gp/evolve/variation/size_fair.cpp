#include "gp/evolve/variation/operators.hpp"

namespace gparcade {

// After Langdon: the graft is at most twice the size of what it replaces, plus one, and on average the same
// size.
std::optional<Edit> SizeFairCrossover::vary(Tree parent, Tree mate, const OperatorContext& context) const {
  const Node* const cut = context.cut_point(parent);
  const int removed = cut->size;
  const Type type = context.type_of(*cut);

  enum Side : std::uint8_t { smaller, equal, larger, unfit };
  const auto side_of = [&](const Node& node) {
    if (node.size > 2 * removed + 1 || context.type_of(node) != type) return unfit;
    return node.size < removed ? smaller : node.size == removed ? equal : larger;
  };
  std::array<double, 4> count{}, total_change{};
  for (const Node& node : mate) {
    ++count[side_of(node)];
    total_change[side_of(node)] += std::abs(node.size - removed);
  }

  Side side = equal;
  if (count[smaller] > 0 && count[larger] > 0 &&
      (count[equal] == 0 || !context.random.chance(1.0 / removed))) {
    const double loss = total_change[smaller] / count[smaller], gain = total_change[larger] / count[larger];
    side = context.random.chance(loss / (loss + gain)) ? larger : smaller;
  }
  const Node* const graft =
      context.random_node(mate, [&](const Node& node) { return side_of(node) == side; });
  if (graft == nullptr) return std::nullopt;
  return Edit{cut, graft->tree()};
}

}  // namespace gparcade
