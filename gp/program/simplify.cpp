#include "gp/program/simplify.hpp"

#include <bitset>

#include "gp/program/arithmetic.hpp"
#include "gp/program/facts.hpp"

namespace gparcade {
namespace {

Node truth(bool holds) { return Node(id_of(holds ? Op::always : Op::never)); }
Node constant(float value) { return Node::literal(Op::constant, value); }
std::size_t register_of(const Node& node) { return static_cast<std::size_t>(node.child(0).value()); }

/// Writes each node after its simplified children are known, and overwrites it if a shorter form will do.
/// Evolution runs this on every child, so it works in one buffer.
class Simplifier {
 public:
  explicit Simplifier(const Language& language) : language_(language), facts_(language) {}

  Program simplified(Tree program) && {
    // The result never outgrows the program, so references to its nodes stay valid.
    out_.reserve(program.size());
    for (const Node& node : program) {
      if (node.is(Op::store)) stored_.set(register_of(node));
      if (node.is(Op::recall)) recalled_.set(register_of(node));
    }
    write(program.front());
    return std::move(out_);
  }

 private:
  void write(const Node& node) {
    const std::size_t at = out_.size();
    const Type type = language_[node.primitive].type;
    if (is_branch(node, language_)) return write_branch(node);
    if (node.is(Op::store) && !recalled_[register_of(node)]) return write(node.child(2));
    if (node.is(Op::constant))
      out_.push_back(constant(bounded(node.value())));
    else if (node.size == 1)
      out_.push_back(node);
    else if (node.is(Op::recall) && !stored_[register_of(node)])
      out_.push_back(constant(0));
    else if (node.is(Op::both) || node.is(Op::either))
      write_connective(node);
    else
      write_operation(node);
    if (type == Type::boolean)
      if (const std::optional<bool> holds = facts_.settle(Condition::of(out_[at])))
        replace(at, truth(*holds));
  }

  void write_branch(const Node& node) {
    const std::size_t at = open(out_, node.primitive);
    const Node &yes = arm_of(node, true, language_), &no = yes.next_sibling();
    for (const Node* argument = &node + 1; argument != &yes; argument += argument->size) write(*argument);
    const Condition condition = condition_of(out_[at], language_);
    if (const std::optional<bool> holds = facts_.settle(condition); holds || same(yes.tree(), no.tree())) {
      out_.resize(at);
      return write(holds.value_or(true) ? yes : no);
    }
    const std::size_t arms = out_.size();
    facts_.assuming(condition, true, [&] { write(yes); });
    facts_.assuming(condition, false, [&] { write(no); });
    close(out_, at);
    if (same(out_[arms].tree(), out_[arms].next_sibling().tree())) replace(at, out_[arms]);
  }

  void write_connective(const Node& node) {
    const bool goes_on_if = node.is(Op::both);
    const Node neutral = truth(goes_on_if), decisive = truth(!goes_on_if);
    const std::size_t at = open(out_, node.primitive);
    write(node.child(0));
    const Node& p = out_[at + 1];
    if (p == decisive) return replace(at, p);
    facts_.assuming(Condition::of(p), goes_on_if, [&] { write(node.child(1)); });
    close(out_, at);
    const Node& q = p.next_sibling();
    if (p == neutral || q == decisive) return replace(at, q);
    if (q == neutral) replace(at, p);
  }

  void write_operation(const Node& node) {
    const std::size_t at = open(out_, node.primitive);
    for (int slot = 0; const Node& child : node.children())
      facts_.within(node, slot++, [&] { write(child); });
    close(out_, at);
    const Op op = language_[node.primitive].op;
    if (op == Op::negate) return fold_negation(at);
    if (op == Op::less || op == Op::select) return fold_comparison(at);
    if (is_binary_arithmetic(op)) return fold_arithmetic(op, at);
    if (is_unary_arithmetic(op) && out_[at + 1].is(Op::constant))
      replace(at, constant(calculate(op, out_[at + 1].value())));
  }

  void fold_negation(std::size_t at) {
    const Node& p = out_[at + 1];
    if (p.is(Op::always) || p.is(Op::never)) return replace(at, truth(p.is(Op::never)));
    if (p.is(Op::negate)) replace(at, p.child(0));
  }

  void fold_comparison(std::size_t at) {
    const Node &node = out_[at], &x = node.child(0), &y = node.child(1);
    const bool equal = same(x.tree(), y.tree()), constants = x.is(Op::constant) && y.is(Op::constant);
    if (node.is(Op::less)) {
      if (equal || constants) replace(at, truth(!equal && x.value() < y.value()));
    } else if (equal || same(node.child(2).tree(), node.child(3).tree())) {
      replace(at, node.child(2));
    } else if (constants) {
      replace(at, node.child(x.value() <= y.value() ? 2 : 3));
    }
  }

  void fold_arithmetic(Op op, std::size_t at) {
    const Node &x = out_[at + 1], &y = x.next_sibling();
    const Node zero = constant(0), one = constant(1);
    if (x.is(Op::constant) && y.is(Op::constant))
      return replace(at, constant(calculate(op, x.value(), y.value())));
    if (same(x.tree(), y.tree()) && op != Op::add && op != Op::multiply)
      return replace(at, op == Op::subtract ? zero : op == Op::divide ? one : x);
    if (op == Op::multiply && (x == zero || y == zero)) return replace(at, zero);
    if (op == Op::divide && y == zero) return replace(at, one);
    if ((op == Op::add || op == Op::subtract) && y == zero) return replace(at, x);
    if ((op == Op::multiply || op == Op::divide) && y == one) return replace(at, x);
    if ((op == Op::add && x == zero) || (op == Op::multiply && x == one)) replace(at, y);
  }

  /// The last subtree, which starts at `at`, becomes a leaf or one of its own descendants.
  void replace(std::size_t at, const Node& shorter) {
    const Tree tree = shorter.tree();
    std::ranges::copy(tree, &out_[at]);
    out_.resize(at + tree.size());
  }

  const Language& language_;
  Facts facts_;
  Program out_;
  std::bitset<max_registers> stored_, recalled_;
};

}  // namespace

Program simplify(Tree program, const Language& language) { return Simplifier(language).simplified(program); }

}  // namespace gparcade
