#pragma once

#include "gp/evolve/selection/selection.hpp"

namespace gparcade {

/// Draws parents in three ways, since no one way suits every game. Of programs with the same results in every
/// episode only the youngest counts, so that a plateau does not fill the island with one behaviour.
struct Portfolio {
  static constexpr auto name = "portfolio",
                        help = "by rank, by lexicase among the best, or the best for a length of episode";
  static constexpr SelectionNeeds needs{
      .cases = true, .objectives = false, .behaviours = false, .rounds = true};
  static constexpr int elites = 4;

  Selector selector(const Population& population) const;
  /// The elites, best first, and then the best of each niche.
  std::vector<int> survivors(const Population& population) const;
};

}  // namespace gparcade
