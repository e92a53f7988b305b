#include "gp/program/facts.hpp"

namespace gparcade {
namespace {

/// Only the latest facts are searched, so that the cost for a node does not grow with the program.
constexpr std::size_t facts_searched = 64;

}  // namespace

std::optional<bool> Facts::settle(const Condition& condition) const {
  const Primitive& primitive = language_[condition.primitive];
  if (primitive.op == Op::always || primitive.op == Op::never) return primitive.op == Op::always;
  if (primitive.reading.mask != 0) {
    const Patterns holding = view_.patterns & primitive.patterns;
    return holding.none() || holding == view_.patterns ? std::optional(holding.any()) : std::nullopt;
  }
  for (const Fact& fact : std::span(learnt_).last(std::min(view_.end - view_.begin, facts_searched)))
    if (fact.condition.primitive == condition.primitive &&
        same(fact.condition.arguments, condition.arguments))
      return fact.holds;
  return std::nullopt;
}

void Facts::learn(const Condition& condition, bool holds) {
  const Primitive& primitive = language_[condition.primitive];
  if (primitive.op == Op::negate) {
    learn(Condition::of(condition.arguments[0]), !holds);
  } else if (primitive.op == (holds ? Op::both : Op::either)) {
    learn(Condition::of(condition.arguments[0]), holds);
    learn(Condition::of(condition.arguments[0].next_sibling()), holds);
  } else if (primitive.reading.mask != 0) {
    view_.patterns &= holds ? primitive.patterns : ~primitive.patterns;
  } else {
    learnt_.push_back({condition, holds});
    ++view_.end;
  }
}

}  // namespace gparcade
