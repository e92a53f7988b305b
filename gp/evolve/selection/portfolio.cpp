#include "gp/evolve/selection/portfolio.hpp"

#include <bit>
#include <bitset>
#include <numeric>

#include "gp/evolve/selection/lexicase.hpp"
#include "gp/support/hash_index.hpp"

namespace gparcade {
namespace {

Hash results_of(const Merit& merit) {
  const auto [one, other] = merit.behaviour;
  return hash_of(merit.cases) ^ hash_of(std::array{merit.ticks, one, other});
}

/// Best first, without those that behave as a better or a younger one does.
std::vector<int> distinct_ranking(const Population& population) {
  std::vector<int> ranked(population.size());
  std::iota(ranked.begin(), ranked.end(), 0);
  std::ranges::sort(ranked, std::greater{}, [&](int member) {
    return std::tuple(population[member].merit.round, population[member].merit.fitness, member);
  });
  HashIndex seen(ranked.size());
  std::vector<int> distinct;
  for (const int member : ranked)
    if (seen.first_with(results_of(population[member].merit), member) == member) distinct.push_back(member);
  return distinct;
}

/// The length of its episodes is the one sign of a program's style that every game gives.
std::vector<int> best_of_each_niche(const std::vector<int>& ranked, const Population& population) {
  constexpr int niches = 16;
  const auto ticks_of = [&](int member) { return population[member].merit.ticks; };
  const auto [shortest, longest] = std::ranges::minmax(ranked, {}, ticks_of);
  const double width = (ticks_of(longest) - ticks_of(shortest) + 1.0) / niches;
  std::bitset<niches + 1> taken;
  std::vector<int> best;
  for (const int member : ranked) {
    const auto niche = static_cast<std::size_t>((ticks_of(member) - ticks_of(shortest)) / width);
    if (!taken[niche]) best.push_back(member);
    taken.set(niche);
  }
  return best;
}

/// The first few ranks, the next twice as many, and so on, each get an equal share.
int draw_rank(std::size_t ranks, Random& random) {
  const std::size_t first_few = std::max<std::size_t>(4, ranks / 64);
  const int band = random.below(std::bit_width((ranks - 1) / first_few + 1));
  const std::size_t first = first_few * ((std::size_t{1} << band) - 1);
  return static_cast<int>(first) + random.below(std::min(first_few << band, ranks - first));
}

/// The best few, with the episodes that all of them have played.
Population finalists_of(const std::vector<int>& ranked, const Population& population) {
  constexpr std::size_t few = 16;
  Population finalists;
  std::size_t episodes = SIZE_MAX;
  for (const int member : std::span(ranked).first(std::min(few, ranked.size()))) {
    finalists.members.push_back(population[member]);
    episodes = std::min(episodes, population[member].merit.cases.size());
  }
  for (Individual& finalist : finalists.members) finalist.merit.cases.resize(episodes);
  return finalists;
}

}  // namespace

Selector Portfolio::selector(const Population& population) const {
  std::vector<int> ranked = distinct_ranking(population);
  std::vector<int> niches = best_of_each_niche(ranked, population);
  Selector lexicase = lexicase_selector(finalists_of(ranked, population), false, 0);
  return [ranked = std::move(ranked), niches = std::move(niches),
          lexicase = std::move(lexicase)](Random& random) {
    const int way = random.below(3);
    return way == 0 ? random.pick(niches)
                    : ranked[way == 1 ? lexicase(random) : draw_rank(ranked.size(), random)];
  };
}

std::vector<int> Portfolio::survivors(const Population& population) const {
  const std::vector<int> ranked = distinct_ranking(population);
  std::vector<int> kept(ranked.begin(),
                        ranked.begin() + std::min<std::ptrdiff_t>(elites, std::ssize(ranked)));
  for (const int member : best_of_each_niche(ranked, population))
    if (std::ranges::count(kept, member) == 0) kept.push_back(member);
  kept.resize(std::min(kept.size(), (population.size() + 3) / 4));
  return kept;
}

}  // namespace gparcade
