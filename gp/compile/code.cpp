#include "gp/compile/code.hpp"

#include "gp/compile/calculation.hpp"

namespace gparcade {
namespace {

using Kind = Instruction::Kind;

/// Compiles each node after what follows it, so every jump's target is already known.
class Compiler {
 public:
  Compiler(Code& code, Tree program, Tracing tracing)
      : code_(code),
        language_(*code.language),
        traced_root_(tracing == Tracing::on ? program.data() : nullptr),
        calculations_(code, traced_root_) {
    const int begin_pass = emit(Kind::begin_pass, 0);
    const int start = action(program.front(), begin_pass);
    code_.instructions[begin_pass].next = start;
  }

 private:
  int emit(Kind kind, int next, int operand = 0, std::size_t index = 0, PrimitiveId primitive = 0) {
    code_.instructions.push_back({kind, next, 0, operand, static_cast<std::uint16_t>(index), primitive});
    return static_cast<int>(code_.instructions.size()) - 1;
  }

  int branch(Kind kind, int yes, int no, int operand, std::size_t index = 0) {
    const int address = emit(kind, yes, operand, index);
    code_.instructions.back().otherwise = no;
    return address;
  }

  /// A node's parameters and calculations run when it does; its actions and other booleans mark themselves.
  int marked(const Node& node, int start) {
    if (traced_root_ == nullptr) return start;
    const Op op = language_[node.primitive].op;
    for (const Node& child : node.children()) {
      const Type type = language_[child.primitive].type;
      if (type == Type::boolean ? op == Op::test || op == Op::branch_on_test : type != Type::action)
        start = emit(Kind::mark, start, child.size, &child - traced_root_);
    }
    return emit(Kind::mark, start, 1, &node - traced_root_);
  }

  int action(const Node& node, int next) { return marked(node, unmarked_action(node, next)); }

  int unmarked_action(const Node& node, int next) {
    const Primitive& primitive = language_[node.primitive];
    switch (primitive.op) {
      case Op::move: return emit(Kind::move, next, primitive.move);
      case Op::sequence3: next = action(node.child(2), next); [[fallthrough]];
      case Op::sequence2: return action(node.child(0), action(node.child(1), next));
      case Op::repeat: return repeat(node, next);
      case Op::store: return store(node, next);
      case Op::rate: return emit(Kind::rate, next, calculations_.rating(node.child(0)));
      case Op::choose: return choice(node, next);
      case Op::branch:
      case Op::branch_on_test: {
        const Node& first_arm = node.child(static_cast<int>(primitive.slots.size()) - 2);
        const int yes = action(first_arm, next), no = action(first_arm.next_sibling(), next);
        return primitive.op == Op::branch ? condition(node.child(0), yes, no)
                                          : test(language_[primitive.sensor], node, yes, no);
      }
      default: return with_arguments(node, emit(Kind::act, next, 0, 0, node.primitive));
    }
  }

  int repeat(const Node& node, int next) {
    const int counter = code_.counters++;
    const int end = branch(Kind::end_repeat, 0, next, 0, counter);
    const int body = action(node.child(1), end);
    code_.instructions[end].next = body;
    return emit(Kind::begin_repeat, body, static_cast<int>(node.child(0).value()), counter);
  }

  int store(const Node& node, int next) {
    const int number = static_cast<int>(node.child(0).value()), then = action(node.child(2), next);
    code_.registers = std::max(code_.registers, number + 1);
    return emit(Kind::store, then, calculations_.value(node.child(1)), number);
  }

  int choice(const Node& node, int next) {
    std::vector<int> arms;
    for (const Node& child : node.children())
      if (language_[child.primitive].type == Type::action) arms.push_back(action(child, next));
    const int first = static_cast<int>(code_.targets.size());
    code_.targets.insert(code_.targets.end(), arms.begin(), arms.end());
    return with_arguments(node, emit(Kind::choose, next, first, arms.size(), node.primitive));
  }

  /// Works out the node's arguments, but for actions, and goes on at `start`.
  int with_arguments(const Node& node, int start) {
    const std::vector<Slot>& slots = language_[node.primitive].slots;
    for (int slot = static_cast<int>(slots.size()) - 1; slot >= 0; --slot) {
      const Node& argument = node.child(slot);
      const auto literal = [&](float value) {
        return emit(Kind::set_literal, start, std::bit_cast<int>(value), slot);
      };
      if (slots[slot].type == Type::parameter) {
        start = literal(argument.value());
      } else if (slots[slot].type == Type::number) {
        start = emit(Kind::set_number, start, calculations_.value(argument), slot);
      } else if (slots[slot].type == Type::boolean) {
        const int yes = literal(1), no = literal(0);
        start = condition(argument, yes, no);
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
      default: return test(primitive, node, yes, no);
    }
  }

  int test(const Primitive& asked, const Node& node, int yes, int no) {
    if (!asked.is_sensor()) return branch(Kind::less, yes, no, calculations_.condition(asked, node));
    if (asked.reading.mask != 0) {
      const int address =
          branch(Kind::read, yes, no, static_cast<int>(asked.reading.mask), asked.reading.value);
      code_.instructions[address].primitive =
          static_cast<PrimitiveId>(&asked - language_.primitives().data());
      return address;
    }
    code_.tests.push_back(calculations_.sensor_call(asked, node, false));
    return branch(Kind::test, yes, no, static_cast<int>(code_.tests.size()) - 1);
  }

  Code& code_;
  const Language& language_;
  const Node* traced_root_;
  CalculationCompiler calculations_;
};

}  // namespace

std::shared_ptr<const Code> compile_code(Tree program, const Language& language, Tracing tracing) {
  // Lists grow in this one, which keeps their room, and the copy takes only what it needs.
  thread_local Code draft;
  const Code empty{&language};
  draft = empty;
  const Compiler compiler(draft, program, tracing);
  return std::make_shared<Code>(draft);
}

}  // namespace gparcade
