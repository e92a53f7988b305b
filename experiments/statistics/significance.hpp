#pragma once

#include <span>
#include <vector>

namespace gparcade {

struct RankTest {
  double u = 0;       ///< The pairs in which a's value is the greater, a tie counting half. R calls it W.
  double a12 = 0.5;   ///< Vargha and Delaney's effect size: `u` as a share of all pairs.
  double higher = 0;  ///< The share of the pairs in which a's value is the greater.
  double lower = 0;
  double tied = 0;
  double p = 1;  ///< Two-sided.
  bool exact = false;
};

/// The Mann-Whitney test of two samples that are not empty, given their ties: see `rank_sum_tails`.
RankTest mann_whitney(std::span<const double> a, std::span<const double> b);

/// Holm's step-down correction of a family of p-values, in their given order.
std::vector<double> holm(std::span<const double> p_values);

}  // namespace gparcade
