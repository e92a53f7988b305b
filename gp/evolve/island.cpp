#include "gp/evolve/island.hpp"

#include <utility>

#include "gp/evolve/breeding.hpp"
#include "gp/evolve/judge.hpp"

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

Bulletin bulletin_of(const Population& population, const Judge& judge) {
  const auto size = static_cast<double>(population.size());
  double fitness = 0;
  for (const Individual& member : population.members) fitness += member.merit.fitness;
  return {.leader = Specimen::of(population[population.best(1).front()]),
          .mean_fitness = fitness / size,
          .mean_nodes = static_cast<double>(population.total_nodes()) / size,
          .diversity = judge.distinct / size,
          .individuals = static_cast<int>(population.size()),
          .ticks_simulated = judge.ticks_simulated};
}

}  // namespace

Bulletin Island::advance(const Plan& plan, const Trial& trial, int generation) {
  const Recipe& recipe = plan.recipe_of(index);
  const Streams streams{plan.seed, index, generation};
  const bool new_stage = stage != trial.stage;
  if (new_stage) *this = {index, std::move(population), trial.stage};
  const bool restarts = plan.restart_after && stalled >= *plan.restart_after;
  if (restarts) *this = {index, {}, stage};

  Population children = generation == 0 ? first_generation(recipe, streams, plan.primers)
                        : restarts      ? first_generation(recipe, streams)
                                        : next_generation(population, recipe, streams);
  const std::vector<Individual> parents = std::exchange(population, std::move(children)).members;

  Judge::Terms terms{racing_bar, plan.needs_cases()};
  if (!trial.arena.has_chance && !new_stage) terms.precedents = parents;
  const Judge judge(trial, terms, population.members);
  if (trial.racing.size() > 0 && !terms.keep_cases)
    racing_bar = fitness_at(plan.evaluation.racing_percentile, population);

  Bulletin bulletin = bulletin_of(population, judge);
  bulletin.island = index;
  bulletin.restarted = restarts;
  if (plan.migration.due(generation))
    bulletin.emigrants = plan.migration.emigrants(population, recipe, streams);

  ++stalled;
  if (!record || bulletin.leader.merit.fitness > *record) {
    record = bulletin.leader.merit.fitness;
    stalled = 0;
  }
  return bulletin;
}

}  // namespace gparcade
