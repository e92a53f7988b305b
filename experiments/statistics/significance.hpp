#pragma once

#include <span>
#include <vector>

namespace gparcade {

struct RankTest {
  double u = 0;      ///< The pairs in which a's value is the greater, a tie counting half. R calls it W.
  double a12 = 0.5;  ///< Vargha and Delaney's effect size: `u` as a share of all pairs.
  double p = 1;      ///< Two-sided.
  bool exact = false;
};

/// The Mann-Whitney test of two samples that are not empty. As in R 4.2, it is exact where both have fewer
/// than 50 values and none are tied; otherwise it is the normal approximation, corrected for ties and
/// continuity.
RankTest mann_whitney(std::span<const double> a, std::span<const double> b);

/// Holm's step-down correction of a family of p-values, in their given order.
std::vector<double> holm(std::span<const double> p_values);

}  // namespace gparcade
