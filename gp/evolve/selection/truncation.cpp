#include <cmath>

#include "gp/evolve/selection/selection.hpp"

namespace gparcade {

Selector truncation(const Selection& selection, const Population& population) {
  std::vector<int> breeders = population.best(population.size());
  std::ranges::stable_sort(breeders, std::greater{},
                           [&](int member) { return selection.standing(population[member]); });
  breeders.resize(std::max(1L, std::lround(selection.share * static_cast<double>(breeders.size()))));
  return [breeders = std::move(breeders)](Random& random) { return random.pick(breeders); };
}

}  // namespace gparcade
