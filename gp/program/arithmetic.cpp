#include "gp/program/arithmetic.hpp"

#include "gp/support/math.hpp"

namespace gparcade {
namespace {

math::Function function_of(Op op) {
  switch (op) {
    case Op::sin: return math::Function::sin;
    case Op::cos: return math::Function::cos;
    case Op::tanh: return math::Function::tanh;
    case Op::exp: return math::Function::exp;
    default: return math::Function::log;
  }
}

}  // namespace

void calculate(Op op, std::span<float> values) {
  if (op == Op::log || op == Op::sqrt || op == Op::abs)
    for (float& value : values) value = std::abs(value);
  if (op == Op::log)
    for (float& value : values) value = value == 0 ? 1 : value;
  if (op == Op::sqrt)
    for (float& value : values) value = std::sqrt(value);
  if (op == Op::sqrt || op == Op::abs) return;

  std::array<double, 128> wide;
  for (std::size_t first = 0; first < values.size(); first += wide.size()) {
    const std::span<float> some = values.subspan(first, std::min(wide.size(), values.size() - first));
    std::ranges::copy(some, wide.begin());
    math::apply(function_of(op), std::span(wide).first(some.size()));
    for (std::size_t i = 0; i < some.size(); ++i) some[i] = bounded(static_cast<float>(wide[i]));
  }
}

}  // namespace gparcade
