// Small steps in a formula, which subtree operators seldom take.

#include <cmath>

#include "gp/evolve/variation/operators.hpp"
#include "gp/program/arithmetic.hpp"

namespace gparcade {
namespace {

/// Each of so many octaves below `most` is as likely as another.
double step_size(double most, int octaves, Random& random) {
  const double within_octave = 1 - random.unit() / 2;
  return std::ldexp(most * within_octave, -random.below(octaves));
}

/// With about four digits, so that it stays short to write.
Node rounded_constant(double value) {
  const auto size = static_cast<float>(std::abs(value));
  return Node::literal(Op::constant, bounded(tidy_literal(value, Slot::real("", -2 * size, 2 * size))));
}

/// One of the formulas that an action or a test is given.
const Node* whole_formula(Tree program, const OperatorContext& context) {
  std::vector<const Node*> formulas;
  for (const Node* node = program.data(); node < program.data() + program.size();) {
    if (context.type_of(*node) == Type::number) formulas.push_back(node);
    node += context.type_of(*node) == Type::number ? node->size : 1;
  }
  return formulas.empty() ? nullptr : context.random.pick(formulas);
}

}  // namespace

std::optional<Edit> TuningMutation::vary(Tree parent, const OperatorContext& context) const {
  const auto is_constant = [](const Node& node) { return node.is(Op::constant); };
  const Node* const chosen = context.random_node(parent, is_constant);
  if (chosen == nullptr) return std::nullopt;
  const Tree tuned = context.random.chance(0.5) ? parent : chosen->tree();
  const double step = step_size(1, 6, context.random);
  // So that a constant can pass through 0.
  const double least_scale = (context.language().constants.high - context.language().constants.low) / 50;
  append(context.program, tuned);
  for (Node& node : context.program)
    if (is_constant(node))
      node = rounded_constant(node.value() +
                              step * context.random.bell() * (std::abs(node.value()) + least_scale));
  return Edit{tuned.data(), context.program};
}

std::optional<Edit> TermMutation::vary(Tree parent, const OperatorContext& context) const {
  for (const Op needed : {Op::add, Op::multiply, Op::constant})
    if (!std::ranges::binary_search(context.primitives.members(), id_of(needed))) return std::nullopt;
  Random& random = context.random;
  const Node* const cut =
      random.chance(0.5) ? whole_formula(parent, context) : context.cut_point(parent, Type::number);
  if (cut == nullptr) return std::nullopt;

  Program& sum = context.program;
  open(sum, id_of(Op::add));
  append(sum, cut->tree());
  const std::size_t product = open(sum, id_of(Op::multiply));
  const double factor = step_size(4, 8, random);
  sum.push_back(rounded_constant(random.chance(0.5) ? factor : -factor));
  if (!context.tree(Type::number, random.chance(0.7) ? 1 : 2, Shape::grown)) return std::nullopt;
  close(sum, product);
  close(sum, 0);
  return Edit{cut, sum};
}

}  // namespace gparcade
