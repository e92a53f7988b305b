#pragma once

#include "gp/game/measures.hpp"

namespace gparcade {

constexpr int max_formula_depth = 64;

/// A formula over measures, such as `pellets + 2000 * won - ticks / 10`. It has the programs' own arithmetic,
/// but a lone measure keeps its full precision.
class MeasureFormula {
 public:
  /// A step of the formula in postfix order: Op::constant, Op::measure, or arithmetic.
  struct Step {
    Op op = Op::constant;
    float constant = 0;
    NamedMeasure measure;
  };

  MeasureFormula(std::string text, std::vector<Step> steps)
      : text_(std::move(text)), steps_(std::move(steps)) {}

  /// The value for one episode. It is never NaN or infinite.
  double operator()(const Outcome& outcome, ProgramSize size) const;
  double mean_over(std::span<const Outcome> outcomes, ProgramSize size) const;

  const std::string& text() const { return text_; }
  /// Null unless the formula is one measure and no more.
  const NamedMeasure* lone_measure() const {
    return steps_.size() == 1 && steps_[0].op == Op::measure ? &steps_[0].measure : nullptr;
  }
  bool reads_program() const { return reads(true); }
  bool reads_episode() const { return reads(false); }

 private:
  bool reads(bool of_program) const;

  std::string text_;
  std::vector<Step> steps_;
};

/// A game's NaN counts as the worst there is, so that programs can always be ranked.
double rankable(double value);

}  // namespace gparcade
