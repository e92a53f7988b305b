#include "experiments/inspect/python_body.hpp"

#include <fmt/ranges.h>

#include "experiments/inspect/python_export.hpp"
#include "gp/program/arithmetic.hpp"
#include "gp/program/facts.hpp"

namespace gparcade {
namespace {

/// Python limits how deep blocks and brackets nest, so deeper code gets a method of its own.
constexpr int deepest_in_a_method = 16;

class PythonWriter {
 public:
  explicit PythonWriter(const Language& language) : language_(language) {}

  std::string methods_of(const Node& root) && {
    const std::string program = statements(root, 0);
    return "\n    def program(self):\n" + program + parts_;
  }

 private:
  using Texts = std::vector<std::string>;

  static std::string line(int depth, std::string_view text) {
    return fmt::format("{:{}}{}\n", "", 4 * depth + 8, text);
  }

  std::string part(std::string_view parameters, const std::string& body) {
    std::string name = fmt::format("part_{}", ++part_count_);
    parts_ += fmt::format("\n    def {}({}):\n{}", name, parameters, body);
    return name;
  }

  std::string statements(const Node& node, int depth) {
    if (depth == deepest_in_a_method)
      return line(depth, fmt::format("yield from self.{}()", part("self", statements(node, 0))));
    const Primitive& primitive = language_[node.primitive];
    switch (primitive.op) {
      case Op::sequence2:
      case Op::sequence3: {
        std::string all;
        for (const Node& child : node.children()) all += statements(child, depth);
        return all;
      }
      case Op::branch:
      case Op::branch_on_test: return branch(node, depth);
      case Op::repeat:
        return line(depth, fmt::format("for _ in self.rounds({}):", node.child(0).value())) +
               statements(node.child(1), depth + 1);
      case Op::store: {
        const std::string assignment =
            line(depth, fmt::format("{} = {}", register_of(node), expression(node.child(1), 0)));
        return assignment + statements(node.child(2), depth);
      }
      case Op::choose: return choice(node, depth);
      case Op::lasting_act: return line(depth, "yield from " + call("self.lasting", node.primitive, node, 0));
      case Op::real_act: return line(depth, fmt::format("yield [{}]", fmt::join(real_numbers(node), ", ")));
      case Op::move:
        return line(depth, fmt::format("yield {}  # {}", primitive.move, python_string(primitive.name)));
      case Op::rate: return line(depth, fmt::format("yield self.rate(lambda candidate: {})", rating(node)));
      default: return line(depth, "yield " + call("self.ask", node.primitive, node, 0));
    }
  }

  std::string branch(const Node& node, int depth) {
    const std::string condition = node.is(Op::branch)
                                      ? expression(node.child(0), 0)
                                      : call("self.ask", language_[node.primitive].sensor, node, 0);
    std::string text = line(depth, fmt::format("if {}:", condition));
    text += statements(arm_of(node, true, language_), depth + 1) + line(depth, "else:");
    return text + statements(arm_of(node, false, language_), depth + 1);
  }

  std::string choice(const Node& node, int depth) {
    const auto arms = std::ranges::count(language_[node.primitive].slots, Type::action, &Slot::type);
    std::string text = line(
        depth, fmt::format("arm = min(max({}, 0), {})", call("self.ask", node.primitive, node, 0), arms - 1));
    for (int arm = 0; const Node& child : node.children()) {
      if (language_[child.primitive].type != Type::action) continue;
      text += line(depth, fmt::format("{} arm == {}:", arm == 0 ? "if" : "elif", arm));
      text += statements(child, depth + 1);
      ++arm;
    }
    return text;
  }

  Texts real_numbers(const Node& node) {
    const std::vector<Slot>& slots = language_[node.primitive].slots;
    Texts numbers = operands(node, language_[node.primitive], 0);
    for (std::size_t i = 0; i < slots.size(); ++i)
      numbers[i] =
          fmt::format("min(max({}, {}), {})", numbers[i], double{slots[i].low}, double{slots[i].high});
    return numbers;
  }

  std::string rating(const Node& node) {
    candidate_ = "candidate";
    std::string formula = expression(node.child(0), 0);
    candidate_ = "RESTING";
    return formula;
  }

  std::string expression(const Node& node, int depth) {
    if (depth == deepest_in_a_method && node.is_inner())
      return fmt::format("self.{}({})", part("self, candidate", line(0, "return " + expression(node, 0))),
                         candidate_);
    const Primitive& primitive = language_[node.primitive];
    switch (primitive.op) {
      case Op::constant: return fmt::format("number({})", bounded(node.value()));
      case Op::recall: return register_of(node);
      case Op::always: return "True";
      case Op::never: return "False";
      case Op::negate: return fmt::format("(not {})", expression(node.child(0), depth + 1));
      case Op::both:
      case Op::either:
        return fmt::format("({})",
                           fmt::join(operands(node, primitive, depth), node.is(Op::both) ? " and " : " or "));
      case Op::test: return call("self.ask", node.primitive, node, depth);
      case Op::measure: return fmt::format("number({})", call("self.ask", node.primitive, node, depth));
      default:
        return fmt::format("{}({})", node.is(Op::select) ? "select" : primitive.name,
                           fmt::join(operands(node, primitive, depth), ", "));
    }
  }

  /// A conditional's parameters are those of its sensor, so `node` need not be of the primitive that is
  /// called.
  std::string call(std::string_view function, PrimitiveId called, const Node& node, int depth) {
    Texts arguments = operands(node, language_[called], depth);
    if (language_[called].per_candidate) arguments.insert(arguments.begin(), candidate_);
    arguments.insert(arguments.begin(), python_string(language_[called].name));
    return fmt::format("{}({})", function, fmt::join(arguments, ", "));
  }

  Texts operands(const Node& node, const Primitive& primitive, int depth) {
    Texts found;
    for (int index = 0; const Slot& slot : primitive.slots) {
      const Node& child = node.child(index++);
      if (slot.type == Type::parameter)
        found.push_back(slot.whole ? fmt::format("{}", child.value())
                                   : fmt::format("number({})", child.value()));
      else if (slot.type != Type::action)
        found.push_back(expression(child, depth + 1));
    }
    return found;
  }

  static std::string register_of(const Node& node) {
    return fmt::format("self.registers[{}]", node.child(0).value());
  }

  const Language& language_;
  std::string candidate_ = "RESTING";
  std::string parts_;
  int part_count_ = 0;
};

}  // namespace

std::string python_methods_of(Tree program, const Language& language) {
  return PythonWriter(language).methods_of(program.front());
}

}  // namespace gparcade
