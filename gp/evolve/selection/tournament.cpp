#include "gp/evolve/selection/selection.hpp"

namespace gparcade {

Selector tournament(const Selection& selection, const Population& population) {
  struct Entrant {
    double fitness;
    std::size_t nodes;
  };
  std::vector<Entrant> entrants;
  entrants.reserve(population.size());
  for (const Individual& member : population.members)
    entrants.push_back({selection.standing(member), selection.prefer_smaller ? member.program.size() : 0});

  return [entrants = std::move(entrants), size = selection.size](Random& random) {
    int winner = random.below(entrants.size());
    for (int round = 1; round < size; ++round) {
      const int rival = random.below(entrants.size());
      const Entrant &a = entrants[rival], &b = entrants[winner];
      // Arithmetic in place of branches, which the processor could not predict.
      const int wins = int{a.fitness > b.fitness} | (int{a.fitness == b.fitness} & int{a.nodes < b.nodes});
      winner += wins * (rival - winner);
    }
    return winner;
  };
}

}  // namespace gparcade
