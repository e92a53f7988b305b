#include "experiments/results/measure.hpp"

#include "gp/game/formula_reader.hpp"

namespace gparcade {

MeasureFormula compared_measure(const Value& given, const Arena& arena) {
  Value config;
  config.set("compare.measure", given.is_given() ? given : Value::scalar("score"));
  Settings settings(config);
  const std::optional<MeasureFormula> formula = read_formula(settings, "compare.measure", arena.manual, "");
  if (!formula) settings.reject("compare.measure", "expected a formula");
  const NamedMeasure* lone = formula->lone_measure();
  return lone != nullptr ? MeasureFormula(lone->name, {{.op = Op::measure, .measure = *lone}}) : *formula;
}

}  // namespace gparcade
