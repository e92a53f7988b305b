#include "gp/compile/automaton.hpp"

#include <bit>

namespace gparcade {
namespace {

using Arm = Automaton::Arm;
using Choice = Automaton::Choice;

/// An arm without its sensor, in one word, so that the recursion stays in registers.
using Link = std::uint32_t;
Link link_to(std::size_t next, int move) {
  return std::bit_cast<Link>(Arm{static_cast<std::uint16_t>(next), static_cast<std::uint8_t>(move)});
}

/// Where readings are few, a set of their patterns is one word.
using FewPatterns = std::bitset<64>;

/// Builds each node after what follows it, knowing the patterns of readings that can reach it.
template <class Set>
class Builder {
 public:
  Builder(const Language& language, std::vector<Choice>& choices)
      : language_(language), possible_(narrowed(language.readings.possible)), choices_(choices) {}

  bool build(const Node& root) {
    choices_.resize(1);
    const int start = resume_at(action(root, possible_, 0));
    const std::size_t most =
        std::min<std::size_t>(Automaton::max_entries >> language_.readings.bits, 1 << 16);
    if (failed_ || choices_.size() > most) return false;
    choices_.front() = choices_[start];
    choices_.pop_back();
    return true;
  }

 private:
  static Set narrowed(const Patterns& patterns) {
    if constexpr (std::same_as<Set, Patterns>)
      return patterns;
    else
      return (patterns & Patterns(~0ULL)).to_ullong();
  }

  Link fail() {
    failed_ = true;
    return 0;
  }

  Link action(const Node& node, Set reaching, int next) {
    const Primitive& primitive = language_[node.primitive];
    if (primitive.op == Op::move)
      return primitive.move >> Automaton::move_bits == 0 ? link_to(next, primitive.move) : fail();
    const Node &first = node.child(0), &second = first.next_sibling();
    if (primitive.op == Op::branch_on_test) {
      if (!is_reading(primitive.sensor)) return fail();
      return branch(first, reaching, narrowed(language_[primitive.sensor].patterns), next,
                    [&](Link yes, Link no) { return choose(primitive.sensor, yes, no); });
    }
    if (primitive.op == Op::sequence3) next = later(second.next_sibling(), next);
    if (primitive.op == Op::sequence3 || primitive.op == Op::sequence2)
      return action(first, reaching, later(second, next));
    return rare_action(node, reaching, next);
  }

  [[gnu::noinline]] Link rare_action(const Node& node, const Set& reaching, int next) {
    if (node.is(Op::branch))
      return branch(node.child(1), reaching, holding(node.child(0)), next,
                    [&](Link yes, Link no) { return condition(node.child(0), reaching, yes, no); });
    if (!node.is(Op::repeat)) return fail();
    const Node& body = node.child(1);
    for (int round = static_cast<int>(node.child(0).value()); round > 1; --round) {
      unrolled_ += body.size;
      if (unrolled_ > max_program_nodes) return fail();
      next = later(body, next);
    }
    return action(body, reaching, next);
  }

  /// A conditional whose arms are `first` and its sibling.
  template <class Join>
  Link branch(const Node& first, const Set& reaching, const Set& holds, int next, Join join) {
    const Set yes = reaching & holds, no = reaching ^ yes;
    if (yes.none() || no.none()) return action(no.none() ? first : first.next_sibling(), reaching, next);
    const Link if_yes = action(first, yes, next);
    return join(if_yes, action(first.next_sibling(), no, next));
  }

  /// The choice at which a node starts on a later tick, when any readings are possible again.
  int later(const Node& node, int next) { return resume_at(action(node, possible_, next)); }

  int resume_at(Link link) {
    const auto arm = std::bit_cast<Arm>(link);
    if (!arm.moves()) return arm.next;
    choices_.push_back({arm, arm});
    return static_cast<int>(choices_.size()) - 1;
  }

  Link choose(PrimitiveId sensor, Link yes, Link no) {
    if (yes == no) return yes;
    const auto asks = std::bit_cast<Link>(Arm{0, 0, static_cast<std::uint8_t>(sensor)});
    choices_.push_back({std::bit_cast<Arm>(no | asks), std::bit_cast<Arm>(yes | asks)});
    return link_to(choices_.size() - 1, Arm::no_move);
  }

  bool is_reading(PrimitiveId id) const { return language_[id].reading.mask != 0 && id <= UINT8_MAX; }

  /// The patterns in which a boolean expression holds.
  Set holding(const Node& node) {
    switch (language_[node.primitive].op) {
      case Op::always: return ~Set();
      case Op::never: return Set();
      case Op::negate: return ~holding(node.child(0));
      case Op::both: return holding(node.child(0)) & holding(node.child(1));
      case Op::either: return holding(node.child(0)) | holding(node.child(1));
      default:
        if (!is_reading(node.primitive)) fail();
        return narrowed(language_[node.primitive].patterns);
    }
  }

  Link condition(const Node& node, const Set& reaching, Link yes, Link no) {
    const Set holds = reaching & holding(node);
    if (holds.none() || holds == reaching) return holds.none() ? no : yes;
    if (node.is(Op::negate)) return condition(node.child(0), reaching, no, yes);
    if (!node.is(Op::both) && !node.is(Op::either)) return choose(node.primitive, yes, no);
    const Node &p = node.child(0), &q = node.child(1);
    if (node.is(Op::both)) return condition(p, reaching, condition(q, reaching & holding(p), yes, no), no);
    return condition(p, reaching, yes, condition(q, reaching & ~holding(p), yes, no));
  }

  const Language& language_;
  const Set possible_;
  std::vector<Choice>& choices_;
  int unrolled_ = 0;
  bool failed_ = false;
};

}  // namespace

std::optional<Automaton> compile_automaton(Tree program, const Language& language) {
  thread_local std::vector<Choice> choices;
  const bool few = 1U << language.readings.bits <= FewPatterns().size();
  const bool built = few ? Builder<FewPatterns>(language, choices).build(program.front())
                         : Builder<Patterns>(language, choices).build(program.front());
  if (!built) return std::nullopt;
  return Automaton{choices, &language};
}

}  // namespace gparcade
