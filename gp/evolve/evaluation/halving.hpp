#pragma once

#include <span>
#include <vector>

namespace gparcade {

/// Successive halving among one island's programs: after each round the better half plays as many episodes
/// again.
struct Halving {
  /// An older island's programs differ by less, so its race is longer. Each step of `effort` adds a round
  /// that drops nobody or, below 0, takes a round away.
  static Halving of_island(int age, int effort);
  /// Every program plays two episodes.
  static Halving none() { return {.rounds = 1, .rounds_for_all = 1}; }

  struct Runner {
    int member = 0;
    double fitness = 0;
    std::size_t entrant = 0;  ///< The caller's own number for it.
  };
  /// Leaves those who play on after `round` rounds, if any do.
  void thin(std::vector<Runner>& runners, int round) const;

  int rounds = 0;  ///< The most, after the first.
  int rounds_for_all = 0;
  int seeded = 0;  ///< So many members, from the first, are the last generation's best. They never drop out.
};

}  // namespace gparcade
