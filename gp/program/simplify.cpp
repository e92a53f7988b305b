#include "gp/program/simplify.hpp"

#include "gp/program/arithmetic.hpp"

namespace gparcade {
namespace {

/// What the tests on the way to a node have shown. It holds until an action takes a tick.
struct Facts {
  Patterns patterns;
  const Facts* earlier = nullptr;
  Tree condition;
  bool holds = false;
};

Program leaf(bool holds) { return {{id_of(holds ? Op::always : Op::never)}}; }
Program constant(float value) { return {Node::literal(Op::constant, value)}; }
bool is_constant(Tree tree, float value) { return tree[0] == Node::literal(Op::constant, value); }

Program joined(PrimitiveId primitive, std::span<const Program> children) {
  Program tree;
  open(tree, primitive);
  for (const Program& child : children) append(tree, child);
  close(tree, 0);
  return tree;
}

class Simplifier {
 public:
  explicit Simplifier(const Language& language) : language_(language), nothing_{language.readings.possible} {}

  Program simplified(const Node& node) const { return simplified(node, nothing_); }

 private:
  Program simplified(const Node& node, const Facts& facts) const {
    const Primitive& primitive = language_[node.primitive];
    if (primitive.op == Op::branch || primitive.op == Op::branch_on_test) return branch(node, facts);
    if (primitive.type == Type::boolean) return decided(condition(node, facts), facts);
    if (node.size == 1) return {node};

    std::vector<Program> children;
    for (const Node& child : node.children()) {
      const bool after_a_tick = primitive.op == Op::repeat || (!children.empty() && is_action(child));
      children.push_back(simplified(child, after_a_tick ? nothing_ : facts));
    }
    if (primitive.type == Type::number && primitive.op != Op::measure)
      if (std::optional<Program> shorter = folded(primitive.op, children)) return std::move(*shorter);
    return joined(node.primitive, children);
  }

  bool is_action(const Node& node) const { return language_[node.primitive].type == Type::action; }

  Program branch(const Node& node, const Facts& facts) const {
    const Primitive& primitive = language_[node.primitive];
    const int first_arm = static_cast<int>(primitive.slots.size()) - 2;
    std::vector<Program> children;
    children.reserve(primitive.slots.size());
    for (int i = 0; i < first_arm; ++i) children.push_back(simplified(node.child(i), facts));
    const Program test =
        primitive.op == Op::branch ? children[0] : decided(joined(primitive.sensor, children), facts);

    const Node &yes = node.child(first_arm), &no = yes.next_sibling();
    if (test[0].is(Op::always)) return simplified(yes, facts);
    if (test[0].is(Op::never) || same(yes.tree(), no.tree())) return simplified(no, facts);
    children.push_back(simplified(yes, knowing(facts, test, true)));
    children.push_back(simplified(no, knowing(facts, test, false)));
    if (children[first_arm] == children.back()) return std::move(children.back());
    return joined(node.primitive, children);
  }

  Program condition(const Node& node, const Facts& facts) const {
    const Op op = language_[node.primitive].op;
    if (op == Op::negate) {
      const Program inner = simplified(node.child(0), facts);
      if (inner[0].is(Op::always) || inner[0].is(Op::never)) return leaf(inner[0].is(Op::never));
      return inner[0].is(Op::negate) ? copy_of(inner[1].tree()) : joined(node.primitive, {&inner, 1});
    }
    if (op == Op::both || op == Op::either) {
      const bool goes_on_if = op == Op::both;
      const Program neutral = leaf(goes_on_if), decisive = leaf(!goes_on_if);
      std::array<Program, 2> sides{simplified(node.child(0), facts)};
      if (sides[0] == decisive) return sides[0];
      sides[1] = simplified(node.child(1), knowing(facts, sides[0], goes_on_if));
      if (sides[0] == neutral || sides[1] == decisive) return sides[1];
      return sides[1] == neutral ? sides[0] : joined(node.primitive, sides);
    }
    if (op == Op::less) {
      const std::array sides = {simplified(node.child(0)), simplified(node.child(1))};
      if (sides[0] == sides[1]) return leaf(false);
      if (sides[0][0].is(Op::constant) && sides[1][0].is(Op::constant))
        return leaf(sides[0][0].value() < sides[1][0].value());
      return joined(node.primitive, sides);
    }
    return copy_of(node.tree());
  }

  /// `true` or `false` if the facts settle the test, else the test.
  Program decided(Program test, const Facts& facts) const {
    if (const Primitive& sensor = language_[test[0].primitive]; sensor.reading.mask != 0) {
      const Patterns holding = facts.patterns & sensor.patterns;
      if (holding.none() || holding == facts.patterns) return leaf(holding.any());
      return test;
    }
    for (const Facts* fact = &facts; fact != nullptr; fact = fact->earlier)
      if (same(fact->condition, test)) return leaf(fact->holds);
    return test;
  }

  Facts knowing(const Facts& facts, Tree test, bool holds) const {
    if (test[0].is(Op::negate)) return knowing(facts, test[1].tree(), !holds);
    Facts more{facts.patterns, &facts, test, holds};
    if (const Primitive& sensor = language_[test[0].primitive]; sensor.reading.mask != 0)
      more.patterns &= holds ? sensor.patterns : ~sensor.patterns;
    return more;
  }

  static std::optional<Program> folded(Op op, const std::vector<Program>& operands) {
    const Program &x = operands[0], &y = operands[1];
    const bool both_constant = x[0].is(Op::constant) && y[0].is(Op::constant);
    if (op == Op::select) {
      if (x == y || operands[2] == operands[3]) return operands[2];
      if (both_constant) return operands[x[0].value() <= y[0].value() ? 2 : 3];
      return std::nullopt;
    }
    if (both_constant) return constant(calculate(op, x[0].value(), y[0].value()));
    if (x == y && (op == Op::minimum || op == Op::maximum)) return x;
    if (x == y && (op == Op::subtract || op == Op::divide)) return constant(op == Op::divide ? 1 : 0);
    if (op == Op::multiply && (is_constant(x, 0) || is_constant(y, 0))) return constant(0);
    if ((op == Op::add || op == Op::subtract) && is_constant(y, 0)) return x;
    if ((op == Op::multiply || op == Op::divide) && is_constant(y, 1)) return x;
    if ((op == Op::add && is_constant(x, 0)) || (op == Op::multiply && is_constant(x, 1))) return y;
    return std::nullopt;
  }

  const Language& language_;
  Facts nothing_;
};

}  // namespace

Program simplify(Tree program, const Language& language) {
  return Simplifier(language).simplified(program.front());
}

}  // namespace gparcade
