#pragma once

#include "gp/compile/interpreter.hpp"

namespace gparcade {

/// Runs compiled code through one episode. A copy goes on from the same point. It must not outlive the code.
class Controller {
 public:
  explicit Controller(const Code& code) : run_(code) {}

  /// Runs on from the last action to the next.
  Action operator()(Moment& now) {
    trace_.positions.clear();
    trace_.ratings.count = 0;
    return interpreter_.decide(run_, now, &trace_);
  }

  /// The positions of the nodes that ran in the last decision, if the code was compiled with tracing.
  const std::vector<int>& trace() const { return trace_.positions; }
  /// The values of one of those nodes, if it is a number that was worked out: inside `rate`, one for each
  /// candidate. Where `ratings` is empty, those inside `rate` are of an earlier decision.
  std::span<const float> values(int position) const {
    return position < std::ssize(trace_.nodes) ? span_of(trace_.nodes[position]) : std::span<const float>();
  }
  /// The value of each candidate in the last decision; none unless a rating tree chose among several.
  std::span<const float> ratings() const { return span_of(trace_.ratings); }
  /// Up to the highest that the program names.
  std::span<const float> registers() const { return run_.registers; }

 private:
  static std::span<const float> span_of(const DecisionTrace::Values& some) {
    return {some.values.data(), some.count};
  }

  Execution run_;
  Interpreter interpreter_;
  DecisionTrace trace_;
};

}  // namespace gparcade
