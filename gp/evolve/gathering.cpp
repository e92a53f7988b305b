#include "gp/evolve/gathering.hpp"

#include "gp/evolve/packing.hpp"

namespace gparcade {

std::vector<std::vector<OwnedIndividual>> gather_members(
    const Evolution& evolution, const std::function<std::vector<int>(const Island&)>& choose) {
  std::vector<Bulletin> own;
  for (const Island& island : evolution.islands) {
    Bulletin& picks = own.emplace_back(Bulletin{.island = island.index});
    for (const int member : choose(island))
      picks.emigrants.push_back(OwnedIndividual::of(island.population[member]));
  }

  std::vector<std::vector<OwnedIndividual>> by_island;
  for (const std::string& message : evolution.carrier.gather(pack(own))) {
    by_island.resize(evolution.plan.migration.count);
    for (Bulletin& picks : unpack_bulletins(message)) by_island[picks.island] = std::move(picks.emigrants);
  }
  return by_island;
}

}  // namespace gparcade
