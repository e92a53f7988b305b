#pragma once

#include <optional>
#include <vector>

#include "gp/program/program.hpp"

namespace gparcade {

/// A boolean expression, or the sensor that a conditional such as `if-food-ahead` asks.
struct Condition {
  PrimitiveId primitive = 0;
  Tree arguments;

  static Condition of(const Node& boolean) { return {boolean.primitive, boolean.tree().subspan(1)}; }
};

inline bool is_branch(const Node& node, const Language& language) {
  const Op op = language[node.primitive].op;
  return op == Op::branch || op == Op::branch_on_test;
}

/// The action that a branch runs if its condition `holds`, or if not.
inline const Node& arm_of(const Node& branch, bool holds, const Language& language) {
  return branch.child(static_cast<int>(language[branch.primitive].slots.size()) - (holds ? 2 : 1));
}

/// What a branch asks.
inline Condition condition_of(const Node& branch, const Language& language) {
  const Primitive& primitive = language[branch.primitive];
  if (primitive.op == Op::branch) return Condition::of(branch.child(0));
  return {primitive.sensor, {&branch + 1, &arm_of(branch, true, language)}};
}

/// What the conditions on the way to a node have shown. It holds until an action takes a tick.
class Facts {
 public:
  explicit Facts(const Language& language) : language_(language), view_{language.readings.possible} {}

  /// The value that the condition must have, if only one is left.
  std::optional<bool> settle(const Condition& condition) const;

  /// The values that the game's packed readings can still have.
  const Patterns& patterns() const { return view_.patterns; }

  /// Does `work` with one more fact known. The condition's nodes must stay in place meanwhile.
  template <class Work>
  void assuming(const Condition& condition, bool holds, Work work) {
    const View before = view_;
    learn(condition, holds);
    work();
    restore(before);
  }

  /// Does `work` for the argument `slot` of a node, with nothing known if a tick may have passed by then, a
  /// register has been written, or sensors are asked about other candidates.
  template <class Work>
  void within(const Node& action, int slot, Work work) {
    const bool in_sequence = action.is(Op::sequence2) || action.is(Op::sequence3);
    const bool forgets = (in_sequence && slot > 0) || action.is(Op::repeat) || action.is(Op::rate) ||
                         (action.is(Op::store) && slot == 2);
    if (!forgets) return work();
    const View before = view_;
    view_ = {language_.readings.possible, view_.end, view_.end};
    work();
    restore(before);
  }

 private:
  struct Fact {
    Condition condition;
    bool holds = false;
  };
  struct View {
    Patterns patterns;
    std::size_t begin = 0;  ///< Those of `learnt_` that are in force.
    std::size_t end = 0;
  };

  void learn(const Condition& condition, bool holds);
  void restore(const View& view) {
    view_ = view;
    learnt_.resize(view.end);
  }

  const Language& language_;
  std::vector<Fact> learnt_;
  View view_;
};

}  // namespace gparcade
