#include "experiments/statistics/significance.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "experiments/statistics/permutations.hpp"

namespace gparcade {

RankTest mann_whitney(std::span<const double> a, std::span<const double> b) {
  struct Equals {
    double in_a = 0;
    double in_b = 0;
  };
  std::map<double, Equals> groups;
  for (const double value : a) ++groups[value].in_a;
  for (const double value : b) ++groups[value].in_b;

  double higher = 0, tied = 0, lower_in_b = 0;
  std::vector<int> sizes;
  for (const auto& [value, equals] : groups) {
    higher += equals.in_a * lower_in_b;
    tied += equals.in_a * equals.in_b;
    lower_in_b += equals.in_b;
    sizes.push_back(static_cast<int>(equals.in_a + equals.in_b));
  }
  const double pairs = static_cast<double>(a.size()) * static_cast<double>(b.size()), u = higher + tied / 2;
  const Tails tails = rank_sum_tails(sizes, static_cast<int>(std::min(a.size(), b.size())),
                                     static_cast<std::int64_t>(std::abs(2 * u - pairs)));
  return {.u = u,
          .a12 = u / pairs,
          .higher = higher / pairs,
          .lower = (pairs - higher - tied) / pairs,
          .tied = tied / pairs,
          .p = tails.chance,
          .exact = tails.exact};
}

std::vector<double> holm(std::span<const double> p_values) {
  std::vector<std::size_t> rising(p_values.size());
  std::iota(rising.begin(), rising.end(), 0);
  std::ranges::stable_sort(rising, {}, [&](std::size_t i) { return p_values[i]; });

  std::vector<double> corrected(p_values.size());
  double highest = 0;
  for (auto left = static_cast<double>(rising.size()); const std::size_t i : rising) {
    highest = std::max(highest, left-- * p_values[i]);
    corrected[i] = std::min(1.0, highest);
  }
  return corrected;
}

}  // namespace gparcade
