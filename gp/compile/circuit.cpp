#include "gp/compile/circuit.hpp"

#include <cstring>
#include <utility>

#include "gp/support/denormals.hpp"
#include "gp/support/vectors.hpp"

namespace gparcade {
namespace {

using Wire = Circuit::Wire;

int operands_of(Op op) { return op == Op::select ? 4 : is_unary_arithmetic(op) ? 1 : 2; }

template <Op op>
void run_binary(std::span<const Wire> gates, Quad* values, const Bounds<Quad> bounds) {
  for (const Wire *gate = gates.data(), *end = gate + gates.size(); gate != end; gate += 3)
    values[gate[0]] = calculate(op, values[gate[1]], values[gate[2]], bounds);
}

void run_selects(std::span<const Wire> gates, Quad* values) {
  for (const Wire *gate = gates.data(), *end = gate + gates.size(); gate != end; gate += 5) {
    const Quad yes = values[gate[3]], no = values[gate[4]];
    values[gate[0]] = values[gate[1]] <= values[gate[2]] ? yes : no;
  }
}

/// The operands are gathered in a row, for the widest vectors.
void run_unary(Op op, std::span<const Wire> gates, Quad* values, std::vector<float>& row) {
  row.resize(2 * gates.size());
  for (std::size_t gate = 0; gate < gates.size(); gate += 2)
    std::memcpy(&row[2 * gate], &values[gates[gate + 1]], sizeof(Quad));
  calculate(op, row);
  for (std::size_t gate = 0; gate < gates.size(); gate += 2)
    std::memcpy(&values[gates[gate]], &row[2 * gate], sizeof(Quad));
}

}  // namespace

void Circuit::clear() {
  values_.clear();
  depths_.clear();
  for (const int bank : in_use_) banks_[bank].wires.clear();
  in_use_.clear();
  known_.clear();
  constant(0);
}

bool Circuit::can_hold(const Calculation& calculation, const Code& code) {
  return std::ranges::all_of(calculation.steps.of(code.steps),
                             [](const Calculation::Step& step) { return step.op <= Op::abs; });
}

Wire Circuit::new_wire(Quad value, int depth) {
  values_.push_back(value);
  depths_.push_back(depth);
  return static_cast<Wire>(values_.size() - 1);
}

Wire Circuit::add_inputs(int count) {
  values_.resize(values_.size() + count);
  depths_.resize(values_.size());
  return static_cast<Wire>(values_.size() - count);
}

Wire Circuit::constant(float value) {
  const auto [wire, is_new] = known_.find_or_add(hash_word(std::bit_cast<std::uint32_t>(value)));
  if (is_new) wire = new_wire(Quad{value, value, value, value}, 0);
  return wire;
}

std::span<const Wire> Circuit::add_steps(const Calculation& calculation, const Code& code) {
  for (const auto& [cell, value] : calculation.constants.of(code.constants)) cells_[cell] = constant(value);
  for (const auto& [op, cell, operands] : calculation.steps.of(code.steps)) {
    std::array<Wire, 4> wires{};
    for (int i = 0; i < operands_of(op); ++i) wires[i] = cells_[operands[i]];
    cells_[cell] = gate(op, wires);
    // Even a gate that was there may have run before its inputs were filled.
    const std::array alone{cells_[cell], wires[0], wires[1], wires[2], wires[3]};
    if (adding_ == Adding::computes) run(op, std::span(alone).first(operands_of(op) + 1));
  }
  return cells_;
}

Wire Circuit::gate(Op op, const std::array<Wire, 4>& operands) {
  const auto pair = [&](int first) { return Hash{operands[first]} << 32 | operands[first + 1]; };
  const auto [wire, is_new] =
      known_.find_or_add(hash_word(hash_word(pair(0) + (static_cast<Hash>(op) << 58)) + pair(2)));
  if (!is_new) return wire;

  const int depth =
      std::max({depths_[operands[0]], depths_[operands[1]], depths_[operands[2]], depths_[operands[3]]});
  const int index = depth * kinds + static_cast<int>(op) - static_cast<int>(Op::add);
  if (std::ssize(banks_) <= index) banks_.resize(index + 1);
  Bank& bank = banks_[index];
  if (bank.wires.empty()) {
    bank.op = op;
    in_use_.push_back(index);
    sorted_ = false;
  }
  bank.wires.push_back(wire = new_wire(Quad{}, depth + 1));
  for (int i = 0; i < operands_of(op); ++i) bank.wires.push_back(operands[i]);
  return wire;
}

void Circuit::run(Op op, std::span<const Wire> gates) {
  Quad* const values = values_.data();
  switch (op) {
    case Op::add: return run_binary<Op::add>(gates, values, bounds_);
    case Op::subtract: return run_binary<Op::subtract>(gates, values, bounds_);
    case Op::multiply: return run_binary<Op::multiply>(gates, values, bounds_);
    case Op::divide: return run_binary<Op::divide>(gates, values, bounds_);
    case Op::minimum: return run_binary<Op::minimum>(gates, values, bounds_);
    case Op::maximum: return run_binary<Op::maximum>(gates, values, bounds_);
    case Op::select: return run_selects(gates, values);
    default: return run_unary(op, gates, values, scratch_);
  }
}

void Circuit::bound(Wire first, int count) {
  run_with(widest_vectors(), [values = &values_[first], count, this] {
    const Bounds<Quad> bounds = bounds_;
    for (Quad& value : std::span(values, count)) value = sensed(value, bounds);
  });
}

void Circuit::run() {
  if (!std::exchange(sorted_, true)) std::ranges::sort(in_use_);
  // Such results count as 0 anyway.
  const NoDenormals quickly;
  run_with(widest_vectors(), [this] {
    for (const int bank : in_use_) run(banks_[bank].op, banks_[bank].wires);
  });
}

}  // namespace gparcade
