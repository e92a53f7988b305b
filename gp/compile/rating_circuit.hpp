#pragma once

#include "gp/compile/circuit.hpp"

namespace gparcade {

/// The rating of a program that is `(rate EXPR)` and no more, if a Circuit can hold it; else null.
const Calculation* plain_rating(const Code& code);

/// Many such programs, in one situation or in several. A wire holds four candidates.
class RatingCircuit {
 public:
  /// Where a program's values will be: the first four candidates', and the others'.
  using Outputs = std::array<Circuit::Wire, 2>;

  /// Empties it. From now on it has room for this many candidates.
  void clear(int candidates);
  int room() const { return 4 * quads_; }
  std::size_t wires() const { return circuit_.wires(); }

  Outputs add(const Code& code, int situation);
  /// Drops the programs of a situation. Their gates stay until it is emptied.
  void forget(int situation);
  /// Asks the sensors that the programs of this situation read.
  void sense(int situation, const Candidates& candidates, Moment& now);
  void run();

  /// The code of the candidate that is rated highest. The first wins a tie.
  int best(const Outputs& outputs, const Candidates& candidates) {
    return candidates.codes[highest_of(circuit_[outputs[0]], circuit_[outputs[1]], candidates.count)];
  }

 private:
  struct Input {
    SensorCall call;
    const Code* code = nullptr;
    Circuit::Wire wire = 0;
  };

  Circuit circuit_{Circuit::Adding::only_wires};
  int quads_ = 1;
  std::vector<Circuit::Wire> sensed_;       ///< The inputs that have been written since it last ran.
  std::vector<std::vector<Input>> inputs_;  ///< By situation.
};

}  // namespace gparcade
