#include <bit>
#include <cmath>

#include "gp/evolve/selection/by_fitness.hpp"

namespace gparcade {
namespace {

/// What a tournament compares: the standing, and then the smallness. As one whole number it takes no jump
/// that could be mispredicted.
using Strength = __int128_t;

Strength strength_of(double standing, std::size_t nodes) {
  // The bits of a double that is not negative rise with it.
  const auto magnitude = std::bit_cast<std::int64_t>(std::abs(standing));
  return Strength{standing < 0 ? -magnitude : magnitude} << 64 | (max_program_nodes - nodes);
}

}  // namespace

Tournament::Tournament(Settings& keys)
    : size(keys.integer("size", 7, {1, 10'000}, "the entrants of a tournament")),
      prefer_smaller(prefers_smaller(keys)),
      standing(keys) {}

Selector Tournament::selector(const Population& population) const {
  std::vector<Strength> strengths;
  strengths.reserve(population.size());
  for (const Individual& member : population.members)
    strengths.push_back(strength_of(standing(member), prefer_smaller ? member.program.size() : 0));

  return [strengths = std::move(strengths), entrants = size](Random& random) {
    int winner = random.below(strengths.size());
    for (int entrant = 1; entrant < entrants; ++entrant) {
      const int rival = random.below(strengths.size());
      winner += (rival - winner) * int{strengths[rival] > strengths[winner]};
    }
    return winner;
  };
}

DoubleTournament::DoubleTournament(Settings& keys)
    : qualifier(keys),
      parsimony(keys.number("parsimony", 0.7, {0.5, 1},
                            "double-tournament: the chance that the smaller of two winners breeds")) {}

Selector DoubleTournament::selector(const Population& population) const {
  return [this, &population, qualify = qualifier.selector(population)](Random& random) {
    int smaller = qualify(random), larger = qualify(random);
    if (population[larger].program.size() < population[smaller].program.size()) std::swap(smaller, larger);
    return random.chance(parsimony) ? smaller : larger;
  };
}

}  // namespace gparcade
