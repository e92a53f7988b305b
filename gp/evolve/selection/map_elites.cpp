#include "gp/evolve/selection/map_elites.hpp"

#include <set>

namespace gparcade {

MapElites::MapElites(Settings& keys, const Criteria& criteria)
    : cells_(keys.integer("cells", 12, {1, 256}, "map-elites: cells along each of the two behaviours")),
      axes_(criteria.axes) {}

Range MapElites::range_of(std::size_t axis, const Population& population) const {
  if (axes_[axis].range) return *axes_[axis].range;
  const auto along = [axis](const Individual& member) { return member.merit.behaviour[axis]; };
  const auto [least, most] = std::ranges::minmax_element(population.members, {}, along);
  return {along(*least), along(*most)};
}

std::vector<MapElites::Elite> MapElites::elites(const Population& population) const {
  const std::array ranges{range_of(0, population), range_of(1, population)};
  std::set<std::array<int, 2>> taken;
  std::vector<Elite> found;
  for (const int member : population.best(population.size())) {
    std::array<int, 2> cell{};
    for (int axis = 0; axis < 2; ++axis) {
      const auto [low, high] = ranges[axis];
      const double along = high > low ? (population[member].merit.behaviour[axis] - low) / (high - low) : 0;
      cell[axis] = static_cast<int>(std::clamp(along * cells_, 0.0, cells_ - 1.0));
    }
    if (taken.insert(cell).second) found.push_back({member, cell});
  }
  return found;
}

std::vector<int> MapElites::survivors(const Population& population) const {
  std::vector<int> members;
  for (const Elite& elite : elites(population)) members.push_back(elite.member);
  members.resize(std::min(members.size(), (population.size() + 1) / 2));
  return members;
}

Selector MapElites::selector(const Population& population) const {
  return [parents = survivors(population)](Random& random) { return random.pick(parents); };
}

}  // namespace gparcade
