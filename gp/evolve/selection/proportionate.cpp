#include "gp/evolve/selection/by_fitness.hpp"

namespace gparcade {

Selector Proportionate::selector(const Population& population) const {
  // Where some fitness is negative, all is measured from the lowest.
  double floor = 0, total = 0;
  for (const Individual& member : population.members) floor = std::min(floor, standing(member));
  std::vector<double> running_totals;
  running_totals.reserve(population.size());
  for (const Individual& member : population.members)
    running_totals.push_back(total += standing(member) - floor);

  return [totals = std::move(running_totals)](Random& random) {
    if (totals.back() == 0) return random.below(totals.size());
    return static_cast<int>(
        std::upper_bound(totals.begin(), totals.end() - 1, random.unit() * totals.back()) - totals.begin());
  };
}

}  // namespace gparcade
