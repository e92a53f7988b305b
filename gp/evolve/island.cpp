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

std::vector<OperatorTally> tally_of(const std::vector<Birth>& births, const Population& children,
                                    const Variation& variation) {
  std::vector<OperatorTally> tallies(variation.operators.size());
  for (std::size_t i = 0; i < births.size(); ++i) {
    if (births[i].made_by == Birth::no_operator) continue;
    OperatorTally& tally = tallies[births[i].made_by];
    ++tally.children;
    tally.better += children[i].merit.fitness > births[i].parent_fitness ? 1 : 0;
  }
  return tallies;
}

}  // namespace

void Island::forget_standards() {
  racing_bar.reset();
  record.reset();
  stalled = 0;
}

Cohort Island::breed(const Plan& plan, const GenerationEpisodes& episodes) {
  const bool new_stage = std::exchange(stage, episodes.stage) != episodes.stage;
  if (new_stage) forget_standards();
  restarted = plan.restart_after && stalled >= *plan.restart_after;
  if (restarted) forget_standards();

  const BreedingSettings& breeding = plan.breeding_of(index);
  const Streams streams{plan.seed, index, episodes.generation};
  Population parents = std::move(population);
  if (episodes.generation == 0)
    population = first_generation(breeding, streams, plan.seed_programs);
  else if (restarted)
    population = first_generation(breeding, streams);
  else
    population = next_generation(parents, breeding, streams, &births);
  // Its parents earned their fitness in another game.
  if (new_stage) births.clear();

  // In a deterministic game, the parents have played this generation's episode.
  Cohort cohort{population.members, racing_bar};
  if (!episodes.arena.has_chance && !new_stage && !restarted) cohort.precedents = std::move(parents.members);
  return cohort;
}

Bulletin Island::report(Assessment assessment, const Plan& plan, const GenerationEpisodes& episodes) {
  for (std::size_t i = 0; i < population.size(); ++i) {
    population.members[i].fingerprint = assessment.fingerprints[i];
    population.members[i].merit = std::move(assessment.merits[i]);
  }
  if (episodes.racing.size() > 0 && !plan.criteria.keeps_cases())
    racing_bar = fitness_at(plan.evaluation.racing_percentile, population);

  Bulletin news{
      .island = index,
      .diversity = assessment.diversity,
      .ticks_simulated = assessment.ticks_simulated,
      .ticks_stepped = assessment.ticks_stepped,
      .restarted = restarted,
      .operators = tally_of(std::exchange(births, {}), population, plan.breeding_of(index).variation)};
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
  return news;
}

}  // namespace gparcade
