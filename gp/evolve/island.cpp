#include "gp/evolve/island.hpp"

#include <utility>

#include "gp/evolve/breeding/breeding.hpp"

namespace gparcade {
namespace {

double fitness_at(double percentile, const Population& population) {
  std::vector<double> values;
  values.reserve(population.size());
  for (const Individual& member : population.members) values.push_back(member.merit.fitness);
  const auto chosen =
      values.begin() + static_cast<int>(percentile / 100 * static_cast<double>(values.size() - 1));
  std::ranges::nth_element(values, chosen);
  return *chosen;
}

}  // namespace

void Island::breed(const Plan& plan, const GenerationEpisodes& episodes, Evaluator& evaluator,
                   Bulletin& news) {
  const BreedingSettings& breeding = plan.breeding_of(index);
  const Streams streams{plan.seed, index, episodes.generation};
  const bool new_stage = stage != episodes.stage;
  if (new_stage) *this = {index, std::move(population), episodes.stage};
  news = {.island = index, .restarted = plan.restart_after && stalled >= *plan.restart_after};
  if (news.restarted) *this = {index, {}, stage};

  Population children = episodes.generation == 0 ? first_generation(breeding, streams, plan.seed_programs)
                        : news.restarted         ? first_generation(breeding, streams)
                                                 : next_generation(population, breeding, streams);
  std::vector<Individual> precedents = std::exchange(population, std::move(children)).members;
  if (episodes.arena.has_chance || new_stage) precedents = std::vector<Individual>();
  evaluator.enter(population.members, {racing_bar, precedents}, news);
}

void Island::report(const Plan& plan, const GenerationEpisodes& episodes, Bulletin& news) {
  if (episodes.racing.size() > 0 && !plan.needs_cases())
    racing_bar = fitness_at(plan.evaluation.racing_percentile, population);

  double fitness = 0;
  for (const Individual& member : population.members) fitness += member.merit.fitness;
  news.individuals = static_cast<int>(population.size());
  news.mean_fitness = fitness / news.individuals;
  news.mean_nodes = static_cast<double>(population.total_nodes()) / news.individuals;
  news.leader = OwnedIndividual::of(population[population.best(1).front()]);
  if (plan.migration.due(episodes.generation))
    news.emigrants = plan.migration.emigrants(population, plan.breeding_of(index),
                                              {plan.seed, index, episodes.generation});

  ++stalled;
  if (!record || news.leader.merit.fitness > *record) {
    record = news.leader.merit.fitness;
    stalled = 0;
  }
}

}  // namespace gparcade
