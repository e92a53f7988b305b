#include <set>

#include "gp/evolve/selection/selection.hpp"

// Mouret and Clune's MAP-Elites. The map's elites live in the population and play again in each generation,
// so none holds its cell by one lucky episode.

namespace gparcade {

std::array<int, 2> map_cell(const Selection& selection, const Merit& merit) {
  std::array<int, 2> cell{};
  for (int axis = 0; axis < 2; ++axis) {
    const auto [low, high] = selection.behaviour_ranges[axis];
    const double along = high > low ? (merit.behaviour[axis] - low) / (high - low) : 0;
    cell[axis] = static_cast<int>(std::clamp(along * selection.cells, 0.0, selection.cells - 1.0));
  }
  return cell;
}

std::vector<int> best_of_each_cell(const Selection& selection, const Population& population) {
  std::set<std::array<int, 2>> taken;
  std::vector<int> elites;
  for (const int member : population.best(population.size()))
    if (taken.insert(map_cell(selection, population[member].merit)).second) elites.push_back(member);
  return elites;
}

std::vector<int> map_survivors(const Selection& selection, const Population& population) {
  std::vector<int> elites = best_of_each_cell(selection, population);
  elites.resize(std::min(elites.size(), (population.size() + 1) / 2));
  return elites;
}

Selector map_elites(const Selection& selection, const Population& population) {
  return [elites = map_survivors(selection, population)](Random& random) { return random.pick(elites); };
}

}  // namespace gparcade
