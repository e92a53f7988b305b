#include <limits>

#include "gp/evolve/selection/selection.hpp"

// Deb's NSGA-II, on fitness against size. A population holds the survivors and as many children.

namespace gparcade {
namespace {

struct Point {
  double nodes;
  double fitness;

  bool dominates(const Point& other) const {
    return nodes <= other.nodes && fitness >= other.fitness &&
           (nodes < other.nodes || fitness > other.fitness);
  }
};

Point point_of(const Individual& one) { return {static_cast<double>(one.program.size()), one.merit.fitness}; }

/// The members of a front, the least crowded first.
std::vector<int> by_crowding_distance(const std::vector<int>& front, const Population& population) {
  const Point first = point_of(population[front.front()]), last = point_of(population[front.back()]);
  std::vector<std::pair<double, int>> rooms;
  for (std::size_t i = 0; i < front.size(); ++i) {
    double room = i == 0 || i + 1 == front.size() ? std::numeric_limits<double>::infinity() : 0;
    if (room == 0 && last.nodes > first.nodes) {
      const Point before = point_of(population[front[i - 1]]), after = point_of(population[front[i + 1]]);
      room = (after.nodes - before.nodes) / (last.nodes - first.nodes) +
             (after.fitness - before.fitness) / (last.fitness - first.fitness);
    }
    rooms.emplace_back(-room, front[i]);
  }
  std::ranges::sort(rooms);
  std::vector<int> members;
  members.reserve(rooms.size());
  for (const auto& [room, member] : rooms) members.push_back(member);
  return members;
}

}  // namespace

std::vector<std::vector<int>> pareto_fronts(const Population& population) {
  std::vector<int> order = population.best(population.size());
  std::ranges::stable_sort(order, {}, [&](int member) { return population[member].program.size(); });
  // In this order, only the latest member of a front can dominate the next one to be placed.
  std::vector<std::vector<int>> fronts;
  for (const int member : order) {
    const auto front = std::ranges::partition_point(fronts, [&](const std::vector<int>& earlier) {
      return point_of(population[earlier.back()]).dominates(point_of(population[member]));
    });
    (front == fronts.end() ? fronts.emplace_back() : *front).push_back(member);
  }
  return fronts;
}

std::vector<int> nsga2_survivors(const Population& population) {
  const std::size_t half = (population.size() + 1) / 2;
  std::vector<int> ranked;
  for (const std::vector<int>& front : pareto_fronts(population)) {
    if (ranked.size() >= half) break;
    std::ranges::copy(by_crowding_distance(front, population), std::back_inserter(ranked));
  }
  ranked.resize(half);
  return ranked;
}

Selector nsga2(const Selection& /*selection*/, const Population& population) {
  return [ranked = nsga2_survivors(population)](Random& random) {
    const int one = random.below(ranked.size()), other = random.below(ranked.size());
    return ranked[std::min(one, other)];
  };
}

}  // namespace gparcade
