#include "experiments/statistics/intervals.hpp"

#include <algorithm>
#include <cmath>

#include "experiments/statistics/distributions.hpp"
#include "experiments/statistics/sample.hpp"
#include "gp/support/random.hpp"

namespace gparcade {
namespace {

constexpr int resamples = 10'000;

std::vector<double> resampled_means(std::vector<double> values) {
  std::ranges::sort(values);
  Random random(0, Purpose::statistics);
  std::vector<double> means(resamples), resample(values.size());
  for (double& mean : means) {
    for (double& value : resample) value = random.pick(values);
    mean = mean_of(resample);
  }
  return means;
}

}  // namespace

std::optional<Interval> student_interval(std::span<const double> values) {
  if (values.size() < 2) return std::nullopt;
  const double mean = mean_of(values);
  const double standard_error = deviation_of(values) / std::sqrt(static_cast<double>(values.size()));
  const double reach = student_reach(static_cast<double>(values.size() - 1)) * standard_error;
  return Interval{mean - reach, mean + reach};
}

std::optional<Interval> bootstrap_interval(std::span<const double> values) {
  if (values.size() < 2) return std::nullopt;
  const auto count = static_cast<double>(values.size());
  const double tail = normal_below(-std::sqrt(count / (count - 1)) * student_reach(count - 1));
  const std::vector<double> means = resampled_means({values.begin(), values.end()});
  return Interval{quantile_of(means, tail), quantile_of(means, 1 - tail)};
}

std::optional<Interval> welch_interval(std::span<const double> a, std::span<const double> b) {
  if (a.size() < 2 || b.size() < 2) return std::nullopt;
  double variance = 0, spread_of_variance = 0;
  for (const std::span<const double> values : {a, b}) {
    const auto count = static_cast<double>(values.size());
    const double own = deviation_of(values) * deviation_of(values) / count;
    variance += own;
    spread_of_variance += own * own / (count - 1);
  }
  const double difference = mean_of(a) - mean_of(b);
  const double reach = spread_of_variance > 0
                           ? student_reach(variance * variance / spread_of_variance) * std::sqrt(variance)
                           : 0;
  return Interval{difference - reach, difference + reach};
}

Interval wilson_interval(std::size_t successes, std::size_t trials) {
  const auto hits = static_cast<double>(successes), count = static_cast<double>(trials);
  constexpr double square = normal_reach * normal_reach;
  const double centre = (hits + square / 2) / (count + square);
  const double reach =
      normal_reach * std::sqrt(hits * (count - hits) / count + square / 4) / (count + square);
  return {successes == 0 ? 0 : centre - reach, successes == trials ? 1 : centre + reach};
}

PairedDifference paired_difference(std::span<const double> first, std::span<const double> second) {
  PairedDifference result;
  std::vector<double> leads(first.size());
  for (std::size_t i = 0; i < leads.size(); ++i) {
    leads[i] = first[i] - second[i];
    ++(leads[i] > 0 ? result.ahead : leads[i] < 0 ? result.behind : result.level);
  }
  result.mean = mean_of(leads);
  result.ci95 = student_interval(leads);
  return result;
}

}  // namespace gparcade
