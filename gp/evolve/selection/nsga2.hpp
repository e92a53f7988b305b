#pragma once

#include "gp/evolve/selection/selection.hpp"

namespace gparcade {

/// Deb's NSGA-II. A population holds the survivors and as many children.
struct Nsga2 {
  static constexpr auto name = "nsga2",
                        help = "Pareto fronts of the objectives, and the least crowded within each";
  static constexpr SelectionNeeds needs{.behaviours = false};

  Selector selector(const Population& population) const;
  /// The better half, best first: by front, and within one by crowding distance.
  std::vector<int> survivors(const Population& population) const;
};

/// The members in layers, none of which is dominated by one of the same or a later layer.
/// Each layer goes from the best in the last objective to the worst.
std::vector<std::vector<int>> pareto_fronts(const Population& population);

}  // namespace gparcade
