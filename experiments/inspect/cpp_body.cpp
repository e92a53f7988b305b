#include "experiments/inspect/cpp_body.hpp"

#include <fmt/ranges.h>

#include "experiments/inspect/cpp_names.hpp"
#include "gp/program/arithmetic.hpp"
#include "gp/program/facts.hpp"

namespace gparcade {
namespace {

using Arguments = std::vector<std::string>;

/// A larger expression puts each argument on a line of its own.
constexpr int most_nodes_in_line = 6;
constexpr int most_indents = 40;

class Writer {
 public:
  explicit Writer(const Language& language) : language_(language), names_(cpp_identifiers(language)) {}

  /// After the `last` action of a pass the program starts again, so that action needs no point to resume at.
  void action(const Node& node, bool last) {
    const Primitive& primitive = language_[node.primitive];
    switch (primitive.op) {
      case Op::sequence2:
      case Op::sequence3:
        for (const Node& child : node.children())
          action(child, last && &child.next_sibling() == &node.next_sibling());
        return;
      case Op::branch:
      case Op::branch_on_test: return branch(node, last);
      case Op::repeat: return repeat(node);
      case Op::store:
        line(fmt::format("{} = {};", register_of(node), expression(node.child(1))));
        return action(node.child(2), last);
      case Op::choose: return choice(node, last);
      case Op::lasting_act: return lasting_action(node);
      case Op::real_act: return real_action(node, last);
      case Op::move: return play("action::" + names_[node.primitive], last);
      case Op::rate: return play(rating(node), last);
      default: return play(game_call(node.primitive, node), last);
    }
  }

  CppBody body;

 private:
  std::string margin(int more = 0) const {
    return std::string(2 * std::min(depth_ + more, most_indents), ' ');
  }
  void line(const std::string& text) { body.statements += margin() + text + '\n'; }
  void block(const Node& node, bool last) {
    ++depth_;
    action(node, last);
    --depth_;
  }

  void play(const std::string& chosen, bool last) {
    if (last) return line(fmt::format("return {};", chosen));
    line(fmt::format("resume_ = {};", ++body.resume_points));
    line(fmt::format("return {};", chosen));
    resume_point();
  }
  void resume_point() { body.statements += fmt::format("{}resume_{}:;\n", margin(-1), body.resume_points); }

  void branch(const Node& node, bool last) {
    const Node* arm = &node;
    for (; is_branch(*arm, language_); arm = &arm_of(*arm, false, language_)) {
      const std::string condition =
          arm->is(Op::branch) ? expression(arm->child(0)) : game_call(language_[arm->primitive].sensor, *arm);
      line(fmt::format("{}if ({}) {{", arm == &node ? "" : "} else ", condition));
      block(arm_of(*arm, true, language_), last);
    }
    line("} else {");
    block(*arm, last);
    line("}");
  }

  void repeat(const Node& node) {
    const int index = body.repeats++;
    line(fmt::format("rounds_[{}] = {{{}, decision_}};", index, static_cast<int>(node.child(0).value())));
    line("do {");
    block(node.child(1), false);
    line(fmt::format("}} while (repeats_again(rounds_[{}]));", index));
  }

  std::string register_of(const Node& node) {
    const int number = static_cast<int>(node.child(0).value());
    body.registers = std::max(body.registers, number + 1);
    return fmt::format("registers_[{}]", number);
  }

  void choice(const Node& node, bool last) {
    const auto arms = std::ranges::count(language_[node.primitive].slots, Type::action, &Slot::type);
    line(fmt::format("switch (std::clamp<int>({}, 0, {})) {{", game_call(node.primitive, node), arms - 1));
    for (int arm = 0; const Node& child : node.children()) {
      if (language_[child.primitive].type != Type::action) continue;
      line(fmt::format("case {}:", arm++));
      block(child, last);
      line("  break;");
    }
    line("}");
  }

  void real_action(const Node& node, bool last) {
    for (int index = 0; const Slot& slot : language_[node.primitive].slots) {
      line(fmt::format("reals_[{}] = std::clamp({}, {}, {});", index, expression(node.child(index)),
                       cpp_float(slot.low), cpp_float(slot.high)));
      ++index;
    }
    play("0", last);
  }

  /// Its booleans and numbers are worked out once, as it starts.
  void lasting_action(const Node& node) {
    Arguments arguments{"elapsed_++"};
    for (int index = 0; const Slot& slot : language_[node.primitive].slots) {
      if (slot.type == Type::parameter) {
        arguments.push_back(parameter(node.child(index), slot));
      } else {
        line(fmt::format("held_[{}] = {};", index, expression(node.child(index))));
        arguments.push_back(fmt::format("held_[{}]{}", index, slot.type == Type::boolean ? " != 0" : ""));
      }
      ++index;
    }
    line("elapsed_ = 0;");
    ++body.resume_points;
    resume_point();
    line(fmt::format("if (const std::optional<int> chosen = sensors.{}({})) {{", names_[node.primitive],
                     fmt::join(arguments, ", ")));
    line(fmt::format("  resume_ = {};", body.resume_points));
    line("  return chosen;");
    line("}");
  }

  std::string rating(const Node& node) {
    candidate_ = "candidate";
    ++depth_;
    const std::string formula = expression(node.child(0));
    --depth_;
    candidate_ = "resting";
    return fmt::format("rate(sensors, [&]([[maybe_unused]] int candidate) {{\n{}return {};\n{}}})", margin(1),
                       formula, margin());
  }

  std::string expression(const Node& node) {
    const Primitive& primitive = language_[node.primitive];
    switch (primitive.op) {
      case Op::constant: return cpp_float(bounded(node.value()));
      case Op::recall: return register_of(node);
      case Op::always: return "true";
      case Op::never: return "false";
      case Op::negate: return '!' + expression(node.child(0));
      case Op::both: return listed(node, operands(node, primitive), " &&");
      case Op::either: return listed(node, operands(node, primitive), " ||");
      case Op::test: return game_call(node.primitive, node);
      case Op::measure: return fmt::format("sensed({})", game_call(node.primitive, node));
      default:
        return (node.is(Op::select) ? "select" : primitive.name) + listed(node, operands(node, primitive));
    }
  }

  /// A conditional's parameters are those of its sensor, so `node` need not be of the primitive that is
  /// called.
  std::string game_call(PrimitiveId called, const Node& node) {
    Arguments arguments = operands(node, language_[called]);
    if (language_[called].per_candidate) arguments.insert(arguments.begin(), candidate_);
    const bool holds_trees = !language_[called].is_sensor() && node.height() > 1;
    return "sensors." + names_[called] +
           (holds_trees ? listed(node, arguments) : fmt::format("({})", fmt::join(arguments, ", ")));
  }

  Arguments operands(const Node& node, const Primitive& primitive) {
    Arguments found;
    depth_ += 2;
    for (int index = 0; const Slot& slot : primitive.slots) {
      const Node& child = node.child(index++);
      if (slot.type != Type::action)
        found.push_back(slot.type == Type::parameter ? parameter(child, slot) : expression(child));
    }
    depth_ -= 2;
    return found;
  }

  std::string listed(const Node& node, const Arguments& arguments, const std::string& separator = ",") const {
    if (node.size <= most_nodes_in_line) return fmt::format("({})", fmt::join(arguments, separator + ' '));
    const std::string new_line = '\n' + margin(2);
    return fmt::format("({}{})", new_line, fmt::join(arguments, separator + new_line));
  }

  static std::string parameter(const Node& node, const Slot& slot) {
    if (!slot.whole) return cpp_float(node.value());
    const int value = static_cast<int>(node.value());
    return slot.words.empty() ? std::to_string(value)
                              : fmt::format("{} /* {} */", value, cpp_comment(slot.words[value]));
  }

  const Language& language_;
  std::vector<std::string> names_;
  std::string candidate_ = "resting";
  int depth_ = 2;
};

}  // namespace

CppBody cpp_body_of(Tree program, const Language& language) {
  Writer writer(language);
  writer.action(program.front(), true);
  return std::move(writer.body);
}

}  // namespace gparcade
