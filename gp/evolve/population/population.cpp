#include "gp/evolve/population/population.hpp"

#include <numeric>

namespace gparcade {
namespace {

template <class Order>
std::vector<int> first_by(const Population& population, std::size_t count, Order order) {
  if (count == 0) return {};
  std::vector<int> indices(population.size());
  std::iota(indices.begin(), indices.end(), 0);
  count = std::min(count, indices.size());
  std::ranges::partial_sort(indices, indices.begin() + static_cast<std::ptrdiff_t>(count), order, [&](int i) {
    return std::tuple(-population[i].merit.round, -population[i].merit.fitness, population[i].program.size(),
                      i);
  });
  indices.resize(count);
  return indices;
}

}  // namespace

std::size_t Population::total_nodes() const {
  std::size_t nodes = 0;
  for (const Individual& member : members) nodes += member.program.size();
  return nodes;
}

std::vector<int> Population::best(std::size_t count) const { return first_by(*this, count, std::less{}); }
std::vector<int> Population::worst(std::size_t count) const { return first_by(*this, count, std::greater{}); }

}  // namespace gparcade
