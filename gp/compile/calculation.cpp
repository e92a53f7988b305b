#include "gp/compile/calculation.hpp"

#include <utility>

#include "gp/program/arithmetic.hpp"
#include "gp/support/passing_map.hpp"

namespace gparcade {
namespace {

struct Known {
  SensorCall call;  ///< Of a constant or a step, only the cell.
  int last_calculation = -1;
};

/// The cells of the code that is being compiled, by what they hold.
thread_local PassingMap<Known> known_cells;

template <class Item>
int count_of(const std::vector<Item>& items) {
  return static_cast<int>(items.size());
}

Hash key_of(const Primitive& sensor, const Node& node, bool rated, const Language& language) {
  Hash key = hash_word(2 * (&sensor - language.primitives().data()) + int{rated && sensor.per_candidate});
  for (const Node& parameter : Tree(&node + 1, sensor.slots.size())) key = hash_word(key + parameter.detail);
  return key;
}

}  // namespace

CalculationCompiler::CalculationCompiler(Code& code, const Node* traced_root)
    : code_(code), traced_root_(traced_root) {
  known_cells.clear();
}

void CalculationCompiler::begin(bool rated) {
  rated_ = rated;
  calculation_ = {{count_of(code_.constants)},
                  {count_of(code_.inputs)},
                  {count_of(code_.steps)},
                  {count_of(code_.node_cells)}};
}

int CalculationCompiler::end() {
  calculation_.constants.count = count_of(code_.constants) - calculation_.constants.first;
  calculation_.inputs.count = count_of(code_.inputs) - calculation_.inputs.first;
  calculation_.steps.count = count_of(code_.steps) - calculation_.steps.first;
  calculation_.node_cells.count = count_of(code_.node_cells) - calculation_.node_cells.first;
  code_.calculations.push_back(calculation_);
  return count_of(code_.calculations) - 1;
}

int CalculationCompiler::condition(const Primitive& asked, const Node& node) {
  return compile(false, [&] {
    calculation_.result = asked.op == Op::less ? cell_of(node.child(0)) : constant(0);
    calculation_.bound = asked.op == Op::less ? cell_of(node.child(1)) : function_call(asked, node);
  });
}

SensorCall CalculationCompiler::sensor_call(const Primitive& sensor, const Node& node, bool rated) {
  const Hash key = key_of(sensor, node, rated, *code_.language);
  const auto [known, is_new] = known_cells.find_or_add(key);
  if (!is_new) return known.call;
  known = {{key, &sensor, count_of(code_.parameters), static_cast<std::uint16_t>(code_.calls++), new_cell()}};
  for (const Node& parameter : Tree(&node + 1, sensor.slots.size()))
    code_.parameters.push_back(parameter.value());
  return known.call;
}

/// Calculations share their cells, but each lists all that it needs.
bool CalculationCompiler::is_first_use(int& last_calculation) const {
  return std::exchange(last_calculation, count_of(code_.calculations)) != count_of(code_.calculations);
}

Calculation::Cell CalculationCompiler::cell_of(const Node& node) {
  const Cell cell = untraced_cell_of(node);
  if (traced_root_ != nullptr) code_.node_cells.push_back({cell, static_cast<int>(&node - traced_root_)});
  return cell;
}

Calculation::Cell CalculationCompiler::untraced_cell_of(const Node& node) {
  const Primitive& primitive = (*code_.language)[node.primitive];
  switch (primitive.op) {
    case Op::constant: return constant(bounded(node.value()));
    case Op::parameter: return constant(node.value());
    case Op::always: return constant(1);
    case Op::never: return constant(0);
    case Op::test:
    case Op::measure: return primitive.is_sensor() ? input(primitive, node) : function_call(primitive, node);
    case Op::recall: {
      const auto number = static_cast<Cell>(node.child(0).value());
      code_.registers = std::max(code_.registers, number + 1);
      return step(Op::recall, {number});
    }
    default: break;
  }
  std::array<Cell, 4> operands{};
  for (int index = 0; const Node& child : node.children()) operands[index++] = cell_of(child);
  switch (primitive.op) {
    case Op::both: return step(Op::minimum, operands);
    case Op::either: return step(Op::maximum, operands);
    case Op::negate: return step(Op::subtract, {constant(1), operands[0]});
    case Op::less: return step(Op::select, {operands[1], operands[0], constant(0), constant(1)});
    default: return step(primitive.op, operands);
  }
}

Calculation::Cell CalculationCompiler::constant(float value) {
  const auto [known, is_new] = known_cells.find_or_add(hash_word(~Hash{std::bit_cast<std::uint32_t>(value)}));
  if (is_new) known = {{.cell = new_cell()}};
  if (is_first_use(known.last_calculation)) code_.constants.push_back({known.call.cell, value});
  return known.call.cell;
}

Calculation::Cell CalculationCompiler::input(const Primitive& sensor, const Node& node) {
  const SensorCall call = sensor_call(sensor, node, rated_);
  if (is_first_use(known_cells.find_or_add(call.key).first.last_calculation)) code_.inputs.push_back(call);
  return call.cell;
}

Calculation::Cell CalculationCompiler::function_call(const Primitive& function, const Node& node) {
  FunctionCall call{&function};
  for (int slot = 0; slot < std::ssize(function.slots); ++slot)
    call.arguments[slot] = cell_of(node.child(slot));
  code_.function_calls.push_back(call);
  return step(function.op, {static_cast<Cell>(code_.function_calls.size() - 1)});
}

Calculation::Cell CalculationCompiler::step(Op op, std::array<Cell, 4> operands) {
  const auto [known, is_new] =
      known_cells.find_or_add(hash_word(hash_word(std::bit_cast<Hash>(operands)) + static_cast<Hash>(op)));
  if (is_new) known = {{.cell = new_cell()}};
  if (is_first_use(known.last_calculation)) code_.steps.push_back({op, known.call.cell, operands});
  return known.call.cell;
}

}  // namespace gparcade
