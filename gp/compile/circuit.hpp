#pragma once

#include "gp/compile/interpreter.hpp"

namespace gparcade {

/// The arithmetic of many programs at once. Each wire holds four numbers, and no gate is there twice. Gates
/// are sorted by depth and operation, so they run in long loops of one operation, with no jump to mispredict
/// and no wait for an operand.
class Circuit {
 public:
  using Wire = std::uint32_t;

  /// Whether `add` works out its cells at once, or leaves that to `run`.
  enum class Adding : std::uint8_t { computes, only_wires };

  explicit Circuit(Adding adding) : adding_(adding) { clear(); }
  void clear();

  /// Whether it needs nothing but sensors, constants and arithmetic.
  static bool can_hold(const Calculation& calculation, const Code& code);

  /// Wires in a row, for the caller to fill.
  Wire add_inputs(int count);
  Wire constant(float value);
  /// Adds the gates that a calculation lacks. `input_of(call)` gives a sensor's
  /// wire. The result has each cell's wire, and is good until the next call.
  template <class InputOf>
  std::span<const Wire> add(const Calculation& calculation, const Code& code, InputOf input_of) {
    cells_.resize(std::max<std::size_t>(cells_.size(), code.cells));
    for (const SensorCall& call : calculation.inputs.of(code.inputs)) cells_[call.cell] = input_of(call);
    return add_steps(calculation, code);
  }

  /// Makes what sensors wrote to these inputs the numbers that programs see.
  void bound(Wire first, int count);
  /// Works out every gate from the inputs.
  void run();

  Quad& operator[](Wire wire) { return values_[wire]; }
  float* numbers(Wire wire = 0) { return reinterpret_cast<float*>(&values_[wire]); }
  std::size_t wires() const { return values_.size(); }

 private:
  static constexpr int kinds = static_cast<int>(Op::abs) - static_cast<int>(Op::add) + 1;

  /// The gates of one depth and operation: for each, its own wire and then its operands'.
  struct Bank {
    Op op = Op::add;
    std::vector<Wire> wires;
  };

  std::span<const Wire> add_steps(const Calculation& calculation, const Code& code);
  Wire gate(Op op, const std::array<Wire, 4>& operands);
  Wire new_wire(Quad value, int depth);
  void run(Op op, std::span<const Wire> gates);

  Adding adding_;
  std::vector<Quad> values_;
  std::vector<int> depths_;
  std::vector<Bank> banks_;  ///< By depth, and then by operation.
  std::vector<int> in_use_;  ///< The banks that hold gates.
  bool sorted_ = true;
  PassingMap<Wire> known_;
  std::vector<Wire> cells_;
  std::vector<float> scratch_;
  Bounds<Quad> bounds_;
};

}  // namespace gparcade
