#include "gp/game/measure_formula.hpp"

#include <cmath>

#include "gp/program/arithmetic.hpp"

namespace gparcade {

double rankable(double value) {
  return std::isnan(value) ? -largest_number : std::clamp<double>(value, -largest_number, largest_number);
}

double MeasureFormula::operator()(const Outcome& outcome, ProgramSize size) const {
  if (const NamedMeasure* measure = lone_measure()) return rankable(measure->of(outcome, size));
  // Each level of brackets holds back at most three arguments, a sum and a product.
  std::array<float, 5 * max_formula_depth + 3> stack;
  float* top = stack.data();
  for (const Step& step : steps_) {
    if (step.op == Op::constant) {
      *top++ = step.constant;
    } else if (step.op == Op::measure) {
      *top++ = sensed(static_cast<float>(step.measure.of(outcome, size)));
    } else if (is_unary_arithmetic(step.op)) {
      top[-1] = calculate(step.op, top[-1]);
    } else if (step.op == Op::select) {
      top -= 3;
      top[-1] = top[-1] <= top[0] ? top[1] : top[2];
    } else {
      --top;
      top[-1] = calculate(step.op, top[-1], *top);
    }
  }
  return top[-1];
}

double MeasureFormula::mean_over(std::span<const Outcome> outcomes, ProgramSize size) const {
  double sum = 0;
  for (const Outcome& outcome : outcomes) sum += (*this)(outcome, size);
  return sum / static_cast<double>(outcomes.size());
}

bool MeasureFormula::reads(bool of_program) const {
  return std::ranges::any_of(steps_, [&](const Step& step) {
    return step.op == Op::measure && step.measure.is_of_program() == of_program;
  });
}

}  // namespace gparcade
