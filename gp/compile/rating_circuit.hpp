#pragma once

#include "gp/compile/circuit.hpp"

namespace gparcade {

/// Which of `count` values is the highest, of which `first` has four and `rest` any others. The first wins a
/// tie.
[[gnu::always_inline]] inline int highest_of(const Quad& first, const Quad& rest, int count) {
  using Flags = std::int32_t __attribute__((vector_size(16)));
  const auto larger = [](auto x, auto y) { return x < y ? y : x; };
  const auto largest_in = [&](Quad x) {
    x = larger(x, __builtin_shufflevector(x, x, 2, 3, 0, 1));
    return larger(x, __builtin_shufflevector(x, x, 1, 0, 3, 2));
  };
  // Places count down, so that the largest is the first.
  const Quad never = Quad{} - 2 * largest_number, none{};
  const Quad low = Flags{0, 1, 2, 3} < count ? first : never;
  if (count <= 4)
    return 8 - static_cast<int>(largest_in(low == largest_in(low) ? Quad{8, 7, 6, 5} : none)[0]);
  const Quad high = Flags{4, 5, 6, 7} < count ? rest : never, top = largest_in(larger(low, high));
  return 8 - static_cast<int>(largest_in(low == top    ? Quad{8, 7, 6, 5}
                                         : high == top ? Quad{4, 3, 2, 1}
                                                       : none)[0]);
}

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
