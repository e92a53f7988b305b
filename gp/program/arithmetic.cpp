#include "gp/program/arithmetic.hpp"

#include <cstring>

#include "gp/support/math.hpp"
#include "gp/support/vectors.hpp"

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

void narrow(const double* wide, std::span<float> values) {
  using Floats = float __attribute__((vector_size(16)));
  std::size_t i = 0;
  for (; i + 4 <= values.size(); i += 4) {
    const Floats four = bounded(Floats{static_cast<float>(wide[i]), static_cast<float>(wide[i + 1]),
                                       static_cast<float>(wide[i + 2]), static_cast<float>(wide[i + 3])});
    std::memcpy(&values[i], &four, sizeof four);
  }
  for (; i < values.size(); ++i) values[i] = bounded(static_cast<float>(wide[i]));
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
  const Vectors vectors = values.size() > max_candidates ? widest_vectors() : Vectors::baseline;
  for (std::size_t first = 0; first < values.size(); first += wide.size()) {
    const std::span<float> some = values.subspan(first, std::min(wide.size(), values.size() - first));
    run_with(vectors, [&] { std::ranges::copy(some, wide.begin()); });
    math::apply(function_of(op), std::span(wide).first(some.size()));
    run_with(vectors, [&] { narrow(wide.data(), some); });
  }
}

}  // namespace gparcade
