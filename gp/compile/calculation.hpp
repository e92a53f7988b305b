#pragma once

#include "gp/compile/code.hpp"

namespace gparcade {

/// Adds the calculations of one program to its code.
class CalculationCompiler {
 public:
  /// With a `traced_root`, the cell of each node is noted.
  CalculationCompiler(Code& code, const Node* traced_root);

  // These give the calculation's index.

  int value(const Node& number) {
    return compile(false, [&] { calculation_.result = cell_of(number); });
  }
  int rating(const Node& number) {
    return compile(true, [&] { calculation_.result = cell_of(number); });
  }
  /// Whether `less`, or a game's boolean function, holds for the arguments of `node`.
  int condition(const Primitive& asked, const Node& node);

  /// A conditional's parameters are those of its sensor, so `node` need not be of the primitive that is
  /// called.
  SensorCall sensor_call(const Primitive& sensor, const Node& node, bool rated);

 private:
  using Cell = Calculation::Cell;

  template <class Fill>
  int compile(bool rated, Fill fill) {
    begin(rated);
    fill();
    return end();
  }
  void begin(bool rated);
  int end();

  Cell cell_of(const Node& node);
  Cell untraced_cell_of(const Node& node);
  Cell constant(float value);
  Cell input(const Primitive& sensor, const Node& node);
  Cell function_call(const Primitive& function, const Node& node);
  Cell step(Op op, std::array<Cell, 4> operands);
  Cell new_cell() { return static_cast<Cell>(code_.cells++); }
  bool is_first_use(int& last_calculation) const;

  Code& code_;
  const Node* traced_root_;
  Calculation calculation_;
  bool rated_ = false;
};

}  // namespace gparcade
