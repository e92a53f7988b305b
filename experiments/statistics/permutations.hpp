#pragma once

#include <cstdint>
#include <span>

namespace gparcade {

struct Tails {
  double chance = 1;
  bool exact = false;
};

/// The chance that `drawn` of some values, taken at random, have a sum of ranks that is at least `lean` / 2
/// from its mean. `groups` counts the values that are equal, from the lowest up; they share their mean rank.
/// It is exact where that is quick, which includes any 100 values. Beyond, it is the normal approximation
/// where that is good, and otherwise comes from seeded permutations.
Tails rank_sum_tails(std::span<const int> groups, int drawn, std::int64_t lean);

}  // namespace gparcade
