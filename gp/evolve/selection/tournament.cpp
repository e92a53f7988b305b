#include "gp/evolve/selection/selection.hpp"

namespace gparcade {

namespace {

/// A tournament is the greatest of a few such numbers, which takes no branch that could be mispredicted.
/// From the high bits down: fitness, smallness, how early it was drawn, and the program's index.
using Entrant = __int128_t;
constexpr int earliness_shift = 32, smallness_shift = 48, fitness_shift = 64;

Entrant entrant_of(double fitness, std::size_t nodes, int index) {
  // The bits of a double that is not negative rise with it.
  const auto magnitude = std::bit_cast<std::int64_t>(std::abs(fitness));
  return Entrant{fitness < 0 ? -magnitude : magnitude} << fitness_shift |
         (max_program_nodes - nodes) << smallness_shift | index;
}

}  // namespace

Selector tournament(const Selection& selection, const Population& population) {
  std::vector<Entrant> entrants;
  entrants.reserve(population.size());
  for (int index = 0; const Individual& member : population.members)
    entrants.push_back(entrant_of(selection.standing(member),
                                  selection.prefer_smaller ? member.program.size() : 0, index++));

  return [entrants = std::move(entrants), size = selection.size](Random& random) {
    const auto draw = [&](std::uint64_t earliness) {
      return random.pick(entrants) | earliness << earliness_shift;
    };
    Entrant winner = draw(size);
    for (int earliness = size - 1; earliness > 0; --earliness) winner = std::max(winner, draw(earliness));
    return static_cast<int>(winner);
  };
}

}  // namespace gparcade
