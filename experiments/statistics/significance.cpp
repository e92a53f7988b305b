#include "experiments/statistics/significance.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "experiments/statistics/distributions.hpp"

namespace gparcade {
namespace {

constexpr std::size_t least_approximated = 50;

/// The chance that U is at most `u`, for untied samples of m and n values.
double exact_tail(std::size_t u, std::size_t m, std::size_t n) {
  // The orderings with each U are the coefficients of the product of (1 - q^(n+i)) / (1 - q^i) for i up to m.
  // They stay below 2^95, and whole numbers lose nothing in the subtractions.
  std::vector<__int128_t> orderings(m * n + 1);
  orderings[0] = 1;
  for (std::size_t i = 1; i <= m; ++i) {
    for (std::size_t k = m * n; k >= n + i; --k) orderings[k] -= orderings[k - n - i];
    for (std::size_t k = i; k <= m * n; ++k) orderings[k] += orderings[k - i];
  }
  const auto up_to = [&](std::size_t most) {
    return static_cast<double>(std::accumulate(orderings.data(), orderings.data() + most + 1, __int128_t{0}));
  };
  return up_to(u) / up_to(m * n);
}

/// `tie_term` is the sum of t^3 - t over the groups of t equal values.
double approximate_tail(double u, double m, double n, double tie_term) {
  const double variance = m * n / 12 * (m + n + 1 - tie_term / ((m + n) * (m + n - 1)));
  const double distance = m * n / 2 - u - 0.5;
  return distance > 0 ? normal_below(-distance / std::sqrt(variance)) : 0.5;
}

}  // namespace

RankTest mann_whitney(std::span<const double> a, std::span<const double> b) {
  struct Equals {
    double in_a = 0;
    double in_b = 0;
  };
  std::map<double, Equals> groups;
  for (const double value : a) ++groups[value].in_a;
  for (const double value : b) ++groups[value].in_b;

  double u = 0, lower_in_b = 0, tie_term = 0;
  for (const auto& [value, equals] : groups) {
    u += equals.in_a * (lower_in_b + equals.in_b / 2);
    lower_in_b += equals.in_b;
    const double tied = equals.in_a + equals.in_b;
    tie_term += tied * tied * tied - tied;
  }

  const auto m = static_cast<double>(a.size()), n = static_cast<double>(b.size());
  const double lesser_u = std::min(u, m * n - u);
  const bool exact = tie_term == 0 && std::max(a.size(), b.size()) < least_approximated;
  const double tail = exact ? exact_tail(static_cast<std::size_t>(lesser_u), a.size(), b.size())
                            : approximate_tail(lesser_u, m, n, tie_term);
  return {.u = u, .a12 = u / (m * n), .p = std::min(1.0, 2 * tail), .exact = exact};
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
