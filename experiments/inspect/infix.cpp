#include "experiments/inspect/infix.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <optional>

#include "gp/program/facts.hpp"
#include "gp/program/printer.hpp"

namespace gparcade {
namespace {

/// From loose to tight, as in Python.
enum Binding : std::uint8_t { choice, disjunction, conjunction, negation, comparison, sum, product, atom };

struct Operator {
  const char* sign;
  Binding binding;
};

std::optional<Operator> operator_of(Op op) {
  switch (op) {
    case Op::either: return Operator{" or ", disjunction};
    case Op::both: return Operator{" and ", conjunction};
    case Op::less: return Operator{" < ", comparison};
    case Op::add: return Operator{" + ", sum};
    case Op::subtract: return Operator{" - ", sum};
    case Op::multiply: return Operator{" * ", product};
    case Op::divide: return Operator{" / ", product};
    default: return std::nullopt;
  }
}

std::string register_of(const Node& node) { return fmt::format("r[{}]", node.child(0).value()); }

/// Indenting without end would make a deep program's text quadratic in its size.
constexpr int deepest_indent = 40;
constexpr std::size_t line_width = 100;

class InfixWriter {
 public:
  explicit InfixWriter(const Language& language) : language_(language) {}

  void statement(const Node& node, int depth) {
    const Primitive& primitive = language_[node.primitive];
    if (primitive.op == Op::program) return definitions(node);
    if (node.is(Op::sequence2) || node.is(Op::sequence3)) {
      for (const Node& child : node.children()) statement(child, depth);
      return;
    }
    indent(depth);
    if (is_branch(node, language_)) return branch(node, depth);
    if (node.is(Op::repeat)) {
      text += label_of(node, language_) + ":\n";
      return statement(node.child(1), depth + 1);
    }
    if (node.is(Op::store)) {
      text += register_of(node) + " = ";
      expression(node.child(1));
      text += '\n';
      return statement(node.child(2), depth);
    }
    const std::size_t start = text.size();
    expression(node);
    if (text.size() - start > line_width && binding_of(node) == atom && primitive.slots.size() > 1) {
      text.resize(start);
      call(primitive, node, depth + 1);
    }
    text += '\n';
  }

  std::string text;

 private:
  void indent(int depth) { text.append(2 * std::min(depth, deepest_indent), ' '); }

  /// A hyphen would read as a minus.
  std::string name_of(const std::string& name) const {
    std::string plain = name;
    std::ranges::replace(plain, '-', '_');
    return language_.find(plain) ? name : plain;
  }

  void definitions(const Node& root) {
    const std::vector<Slot>& slots = language_[root.primitive].slots;
    for (std::size_t slot = 0; const Node& child : root.children()) {
      const bool is_main = slot + 1 == slots.size();
      if (!is_main) {
        std::vector<std::string> arguments = slots[slot].words;
        for (std::string& argument : arguments) argument = name_of(argument);
        text += fmt::format("def {}({}):\n", name_of(slots[slot].name), fmt::join(arguments, ", "));
      }
      statement(child, is_main ? 0 : 1);
      if (!is_main) text += '\n';
      ++slot;
    }
  }

  void branch(const Node& node, int depth) {
    text += "if ";
    condition(node);
    text += ":\n";
    statement(arm_of(node, true, language_), depth + 1);
    indent(depth);
    const Node& otherwise = arm_of(node, false, language_);
    text += is_branch(otherwise, language_) ? "else " : "else:\n";
    is_branch(otherwise, language_) ? branch(otherwise, depth) : statement(otherwise, depth + 1);
  }

  void condition(const Node& node) {
    const Primitive& primitive = language_[node.primitive];
    if (primitive.op == Op::branch_on_test) return call(language_[primitive.sensor], node);
    if (!node.is(Op::select)) return expression(node.child(0), disjunction);
    expression(node.child(0), sum);
    text += " <= ";
    expression(node.child(1), sum);
  }

  Binding binding_of(const Node& node) const {
    if (const std::optional<Operator> sign = operator_of(language_[node.primitive].op)) return sign->binding;
    if (node.is(Op::select) || is_branch(node, language_)) return choice;
    if (node.is(Op::constant) && node.value() < 0) return sum;
    return node.is(Op::negate) ? negation : atom;
  }

  void expression(const Node& node, int at_least = choice) {
    const Primitive& primitive = language_[node.primitive];
    const Binding binding = binding_of(node);
    if (binding < at_least) text += '(';
    if (const std::optional<Operator> sign = operator_of(primitive.op)) {
      expression(node.child(0), node.child(0).is_literal() ? choice : binding);
      text += sign->sign;
      // Rounding makes a + (b + c) differ from a + b + c, but logic has no rounding.
      expression(node.child(1),
                 primitive.op == Op::both || primitive.op == Op::either ? binding : binding + 1);
    } else if (binding == choice) {
      const int arms = static_cast<int>(primitive.slots.size()) - 2;
      expression(node.child(arms), disjunction);
      text += " if ";
      condition(node);
      text += " else ";
      expression(node.child(arms + 1));
    } else if (binding == negation) {
      text += "not ";
      expression(node.child(0), atom);
    } else if (node.is(Op::recall)) {
      text += register_of(node);
    } else if (node.is_literal()) {
      text += label_of(node, language_);
    } else {
      call(primitive, node);
    }
    if (binding < at_least) text += ')';
  }

  /// The form of any primitive without one of its own. Its arguments are the first children of `node`.
  /// With a depth, each gets its name and a line.
  void call(const Primitive& primitive, const Node& node, std::optional<int> depth = {}) {
    text += name_of(primitive.name);
    for (int index = 0; const Slot& slot : primitive.slots) {
      text += index == 0 ? "(" : depth ? "," : ", ";
      if (depth) {
        text += '\n';
        indent(*depth);
        text += name_of(slot.name) + " = ";
      }
      const Node& argument = node.child(index++);
      if (argument.is(Op::parameter))
        text += slot.words.empty() ? label_of(argument, language_)
                                   : slot.words[static_cast<std::size_t>(argument.value())];
      else
        expression(argument);
    }
    if (!primitive.slots.empty()) text += ')';
  }

  const Language& language_;
};

}  // namespace

std::string as_infix(Tree program, const Language& language) {
  InfixWriter writer(language);
  writer.statement(program.front(), 0);
  return std::move(writer.text);
}

}  // namespace gparcade
