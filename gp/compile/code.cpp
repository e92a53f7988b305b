#include "gp/compile/code.hpp"

#include <map>

namespace gparcade {
namespace {

using Kind = Instruction::Kind;

/// Compiles each node after what follows it, so every jump's target is already known.
class Compiler {
 public:
  Compiler(Code& code, Tree program, Tracing tracing)
      : code_(code), language_(*code.language), root_(program.data()), tracing_(tracing) {
    const int begin_pass = emit({});
    const int start = action(*root_, begin_pass);
    code_.instructions[begin_pass].next = start;
  }

 private:
  int emit(Instruction instruction) { return add(code_.instructions, instruction); }

  template <class Item>
  static int add(std::vector<Item>& items, Item item) {
    items.push_back(std::move(item));
    return static_cast<int>(items.size()) - 1;
  }

  /// A node's parameters and numbers run when it does; its actions and booleans mark themselves.
  int marked(const Node& node, int start) {
    if (tracing_ == Tracing::off) return start;
    const auto mark = [&](const Node& first, int count) {
      start = emit({Kind::mark, start, 0, count, static_cast<int>(&first - root_)});
    };
    for (const Node& child : node.children())
      if (const Type type = language_[child.primitive].type; type == Type::number || type == Type::parameter)
        mark(child, child.size);
    mark(node, 1);
    return start;
  }

  int action(const Node& node, int next) { return marked(node, unmarked_action(node, next)); }

  int unmarked_action(const Node& node, int next) {
    const Primitive& primitive = language_[node.primitive];
    switch (primitive.op) {
      case Op::move: return emit({Kind::move, next, 0, primitive.move});
      case Op::sequence3: next = action(node.child(2), next); [[fallthrough]];
      case Op::sequence2: return action(node.child(0), action(node.child(1), next));
      case Op::repeat: return repeat(node, next);
      case Op::rate: return emit({Kind::rate, next, 0, formula(node.child(0), true)});
      case Op::branch:
      case Op::branch_on_test: {
        const int arms = static_cast<int>(primitive.slots.size()) - 2;
        const int yes = action(node.child(arms), next), no = action(node.child(arms + 1), next);
        return primitive.op == Op::branch ? condition(node.child(0), yes, no)
                                          : test(language_[primitive.sensor], node, yes, no);
      }
      default: return game_action(primitive, node, next);
    }
  }

  int repeat(const Node& node, int next) {
    const int counter = code_.counters++;
    const int end = emit({Kind::end_repeat, 0, next, 0, counter});
    const int body = action(node.child(1), end);
    code_.instructions[end].next = body;
    return emit({Kind::begin_repeat, body, 0, static_cast<int>(node.child(0).value()), counter});
  }

  int game_action(const Primitive& primitive, const Node& node, int next) {
    const int cells = cells_of(primitive, node);
    int start =
        emit({primitive.op == Op::act ? Kind::act : Kind::lasting_act, next, 0, 0, cells, &primitive});
    for (int slot = static_cast<int>(primitive.slots.size()) - 1; slot >= 0; --slot) {
      if (primitive.slots[slot].type == Type::number) {
        start = emit({Kind::store_number, start, 0, formula(node.child(slot), false), cells + slot});
      } else if (primitive.slots[slot].type == Type::boolean) {
        const int yes = emit({Kind::store_flag, start, 0, 1, cells + slot});
        start = condition(node.child(slot), yes, emit({Kind::store_flag, start, 0, 0, cells + slot}));
      }
    }
    return start;
  }

  int condition(const Node& node, int yes, int no) { return marked(node, unmarked_condition(node, yes, no)); }

  int unmarked_condition(const Node& node, int yes, int no) {
    const Primitive& primitive = language_[node.primitive];
    switch (primitive.op) {
      case Op::always: return yes;
      case Op::never: return no;
      case Op::negate: return condition(node.child(0), no, yes);
      case Op::both: return condition(node.child(0), condition(node.child(1), yes, no), no);
      case Op::either: return condition(node.child(0), yes, condition(node.child(1), yes, no));
      case Op::less: return emit({Kind::negative, yes, no, formula(node, false)});
      default: return test(primitive, node, yes, no);
    }
  }

  int test(const Primitive& sensor, const Node& node, int yes, int no) {
    if (sensor.reading.mask != 0) return emit({Kind::read, yes, no, 0, 0, &sensor});
    return emit({Kind::test, yes, no, call(sensor, node, false)});
  }

  /// Makes a cell for each argument of a primitive, with its parameters filled in.
  int cells_of(const Primitive& primitive, const Node& node) {
    const int first = static_cast<int>(code_.cells.size());
    for (int slot = 0; slot < std::ssize(primitive.slots); ++slot)
      code_.cells.push_back(primitive.slots[slot].type == Type::parameter ? node.child(slot).value() : 0);
    return first;
  }

  int call(const Primitive& sensor, const Node& node, bool rated) {
    CallKey key{&sensor, rated && sensor.per_candidate, {}};
    for (int slot = 0; slot < std::ssize(sensor.slots); ++slot)
      std::get<2>(key)[slot] = node.child(slot).detail;
    const auto [known, is_new] = calls_.try_emplace(key, code_.calls.size());
    if (is_new)
      code_.calls.push_back({known->second, cells_of(sensor, node),
                             sensor.op == Op::measure ? add(code_.registers, {}) : 0, &sensor});
    return known->second;
  }

  int formula(const Node& node, bool rated) {
    Formula formula;
    steps_.clear();
    formula.result = number(node, rated, formula);
    std::ranges::sort(formula.calls);
    formula.calls.erase(std::unique(formula.calls.begin(), formula.calls.end()), formula.calls.end());
    return add(code_.formulas, std::move(formula));
  }

  /// Gives the register that will hold the node's value.
  int number(const Node& node, bool rated, Formula& formula) {
    const Primitive& primitive = language_[node.primitive];
    if (primitive.op == Op::constant) {
      const auto [known, is_new] = constants_.try_emplace(node.detail, code_.registers.size());
      if (is_new) code_.registers.emplace_back().fill(Quad{} + node.value());
      return known->second;
    }
    if (primitive.op == Op::measure) {
      const int asked = call(primitive, node, rated);
      return formula.calls.emplace_back(code_.calls[asked]).answer;
    }

    // x is less than y exactly when x - y is negative.
    Formula::Step step{primitive.op == Op::less ? Op::subtract : primitive.op};
    for (int operand = 0; const Node& child : node.children())
      step.operands[operand++] = number(child, rated, formula);
    const auto [known, is_new] = steps_.try_emplace({step.op, step.operands}, code_.registers.size());
    if (is_new) {
      step.result = add(code_.registers, {});
      formula.steps.push_back(step);
    }
    return known->second;
  }

  using CallKey = std::tuple<const Primitive*, bool, std::array<std::uint32_t, max_arity>>;

  Code& code_;
  const Language& language_;
  const Node* root_;
  Tracing tracing_;
  std::map<CallKey, int> calls_;
  std::map<std::uint32_t, int> constants_;
  std::map<std::pair<Op, std::array<int, 4>>, int> steps_;  // Of the formula being compiled.
};

}  // namespace

std::shared_ptr<const Code> compile_code(Tree program, const Language& language, Tracing tracing) {
  auto code = std::make_shared<Code>(Code{&language});
  code->instructions.reserve(program.size() + 1);
  const Compiler compiler(*code, program, tracing);
  return code;
}

}  // namespace gparcade
