#include "gp/evolve/selection/nsga2.hpp"

#include <cmath>
#include <limits>
#include <numeric>
#include <ranges>

namespace gparcade {
namespace {

using Objectives = std::vector<double>;

bool dominates(const Objectives& a, const Objectives& b) {
  return a != b && std::ranges::equal(a, b, std::greater_equal{});
}

/// The front must be in the order of `pareto_fronts`, and the newcomer must follow it in that order.
bool is_dominated(const Objectives& newcomer, const std::vector<int>& front, const Population& population) {
  for (const int member : std::views::reverse(front)) {
    const Objectives& rival = population[member].merit.objectives;
    if (dominates(rival, newcomer)) return true;
    // With two objectives, no earlier member is better than the latest in the first.
    if (newcomer.size() <= 2 || rival == newcomer) return false;
  }
  return false;
}

/// For each member of a front, how far its neighbours are apart, summed over the objectives. The ends are
/// infinitely far.
std::vector<double> crowding_distances(const std::vector<int>& front, const Population& population) {
  std::vector<double> distances(front.size());
  const std::size_t objectives = population[0].merit.objectives.size();
  for (std::size_t objective = 0; objective < objectives; ++objective) {
    const auto value = [&](std::size_t place) {
      return population[front[place]].merit.objectives[objective];
    };
    std::vector<std::size_t> order(front.size());
    std::iota(order.begin(), order.end(), 0);
    if (objective + 1 < objectives) std::ranges::stable_sort(order, {}, value);
    const double span = value(order.back()) - value(order.front());
    distances[order.front()] = distances[order.back()] = std::numeric_limits<double>::infinity();
    for (std::size_t i = 1; span != 0 && i + 1 < order.size(); ++i)
      distances[order[i]] += (value(order[i + 1]) - value(order[i - 1])) / span;
  }
  return distances;
}

}  // namespace

std::vector<std::vector<int>> pareto_fronts(const Population& population) {
  // In this order, no member dominates one before it.
  std::vector<int> order = population.best(population.size());
  std::ranges::stable_sort(order, [&](int a, int b) {
    const Objectives &first = population[a].merit.objectives, &second = population[b].merit.objectives;
    return std::lexicographical_compare(second.rbegin(), second.rend(), first.rbegin(), first.rend());
  });

  std::vector<std::vector<int>> fronts;
  for (const int member : order) {
    const auto front = std::ranges::partition_point(fronts, [&](const std::vector<int>& earlier) {
      return is_dominated(population[member].merit.objectives, earlier, population);
    });
    (front == fronts.end() ? fronts.emplace_back() : *front).push_back(member);
  }
  return fronts;
}

std::vector<int> Nsga2::survivors(const Population& population) const {
  const std::size_t half = (population.size() + 1) / 2;
  std::vector<int> ranked;
  for (const std::vector<int>& front : pareto_fronts(population)) {
    if (ranked.size() >= half) break;
    std::vector<std::pair<double, int>> least_crowded_first;
    for (std::size_t i = 0; const double distance : crowding_distances(front, population))
      least_crowded_first.emplace_back(-distance, front[i++]);
    std::ranges::sort(least_crowded_first);
    for (const auto& [crowding, member] : least_crowded_first) ranked.push_back(member);
  }
  ranked.resize(half);
  return ranked;
}

Selector Nsga2::selector(const Population& population) const {
  return [ranked = survivors(population)](Random& random) {
    const int one = random.below(ranked.size()), other = random.below(ranked.size());
    return ranked[std::min(one, other)];
  };
}

}  // namespace gparcade
