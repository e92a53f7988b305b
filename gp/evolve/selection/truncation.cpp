#include <cmath>

#include "gp/evolve/selection/by_fitness.hpp"

namespace gparcade {

Truncation::Truncation(Settings& keys)
    : standing(keys),
      share(keys.number("share", 0.2, {0, 1}, "truncation: the best share of an island, who alone breed")) {}

Selector Truncation::selector(const Population& population) const {
  std::vector<int> breeders = population.best(population.size());
  std::ranges::stable_sort(breeders, std::greater{},
                           [&](int member) { return standing(population[member]); });
  breeders.resize(std::max(1L, std::lround(share * static_cast<double>(breeders.size()))));
  return [breeders = std::move(breeders)](Random& random) { return random.pick(breeders); };
}

}  // namespace gparcade
