#pragma once

#include <cstddef>
#include <optional>
#include <span>

namespace gparcade {

/// A 95% confidence interval.
struct Interval {
  double low = 0;
  double high = 0;

  bool contains(double value) const { return low <= value && value <= high; }
};

template <class Json>
void to_json(Json& json, const Interval& interval) {
  json = {interval.low, interval.high};
}

/// Student's interval of the mean. One value gives none.
std::optional<Interval> student_interval(std::span<const double> values);

/// Hesterberg's expanded percentile bootstrap of the mean: the plain one is too narrow for a few runs.
/// The same values give the same interval, in any order. One value gives none.
std::optional<Interval> bootstrap_interval(std::span<const double> values);

/// Welch's interval of the mean of `a` less that of `b`. Each needs two values.
std::optional<Interval> welch_interval(std::span<const double> a, std::span<const double> b);

/// Wilson's score interval of a share, without continuity correction. It needs at least one trial.
Interval wilson_interval(std::size_t successes, std::size_t trials);

/// By how much the first of two players outscores the second in the same episodes.
struct PairedDifference {
  double mean = 0;
  std::optional<Interval> ci95;
  std::size_t ahead = 0;  ///< The episodes in which the first scored more.
  std::size_t level = 0;
  std::size_t behind = 0;
};

PairedDifference paired_difference(std::span<const double> first, std::span<const double> second);

}  // namespace gparcade
