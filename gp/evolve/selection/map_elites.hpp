#pragma once

#include "gp/evolve/selection/selection.hpp"

namespace gparcade {

/// Mouret and Clune's MAP-Elites. The map's elites live in the population and play again in each generation,
/// so none holds its cell by one lucky episode.
class MapElites {
 public:
  static constexpr auto name = "map-elites",
                        help = "the best program of each cell in a map of two behaviours";
  static constexpr SelectionNeeds needs{.objectives = false};

  struct Elite {
    int member = 0;
    std::array<int, 2> cell{};  ///< Its column and row.
  };

  MapElites(Settings& keys, const Criteria& criteria);

  Selector selector(const Population& population) const;
  /// As many elites as fill half of the population.
  std::vector<int> survivors(const Population& population) const;
  /// The best member in each cell, best first.
  std::vector<Elite> elites(const Population& population) const;
  int cells() const { return cells_; }

 private:
  /// An axis without a range of its own spans the population.
  Range range_of(std::size_t axis, const Population& population) const;

  int cells_;
  std::vector<BehaviourAxis> axes_;
};

}  // namespace gparcade
