#include "gp/evolve/selection/selection.hpp"

namespace gparcade {

// After Luke and Panait: two tournaments on fitness, and then one on size between their winners.
Selector double_tournament(const Selection& selection, const Population& population) {
  return [&population, qualify = tournament(selection, population),
          parsimony = selection.parsimony](Random& random) {
    int smaller = qualify(random), larger = qualify(random);
    if (population[larger].program.size() < population[smaller].program.size()) std::swap(smaller, larger);
    return random.chance(parsimony) ? smaller : larger;
  };
}

}  // namespace gparcade
