#include "gp/evolve/island.hpp"

#include <utility>

#include "gp/evolve/breeding/breeding.hpp"
#include "gp/evolve/selection/portfolio.hpp"

namespace gparcade {
namespace {

/// A scout's programs stay as small as those of an island of this age, so that its tries are short.
constexpr int scouts_age = 4;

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

Cohort Island::breed(const Plan& plan, const GenerationEpisodes& episodes) {
  const bool new_stage = std::exchange(stage, episodes.stage) != episodes.stage;
  restarted = std::exchange(gives_up, false) && !new_stage;
  if (new_stage) career = {.age = career.age, .first_fitness = career.first_fitness};
  if (restarted) career = {};
  if (new_stage || restarted) racing_bar.reset();
  career.is_scout = !episodes.rounds.empty() && plan.migration.patience.makes_scout(index, career);

  const BreedingSettings& breeding = plan.breeding_of(index);
  const Streams streams{plan.seed, index, episodes.generation};
  Population parents = std::move(population);
  if (episodes.generation == 0)
    population = first_generation(breeding, streams, plan.seed_programs);
  else if (restarted)
    population = first_generation(breeding, streams, {}, doublings);
  else
    population = next_generation(parents, breeding, streams, &births,
                                 career.is_scout ? std::min(career.age, scouts_age) : career.age, doublings);
  // Its parents earned their fitness in another game.
  if (new_stage) births.clear();

  Cohort cohort{population.members, racing_bar};
  cohort.halving = career.is_scout ? Halving::none() : Halving::of_island(career.age, career.effort);
  cohort.halving.seeded = career.age > 0 ? Portfolio::elites : 0;
  // In a deterministic game, the parents have played this generation's episode.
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

  // The winner of a race has had luck. The last one's, who is now the first member, has been tried afresh.
  const bool raced = !episodes.rounds.empty();
  plan.migration.patience.note_generation(
      career, raced ? population[0].merit.fitness : news.leader.merit.fitness, episodes.arena.has_chance);
  news.career = career;
  return news;
}

void Island::hear(std::span<const Bulletin> bulletins, const Plan& plan, int generation) {
  const Bulletin& own = bulletins[index];
  career = own.career;
  gives_up = own.fate != Fate::go_on;
  const BreedingSettings& breeding = plan.breeding_of(index);
  if (own.fate == Fate::restart_larger && breeding.size_after(doublings) < breeding.largest_size())
    ++doublings;
  // Many programs are for the first steps. Among good ones, whose episodes are dear, fewer do better.
  if (plan.evaluation.halves && (own.adopts_from || career.effort < -2))
    doublings = std::max(doublings - 1, 0);
  if (plan.migration.due(generation))
    plan.migration.settle(population, breeding, bulletins, {plan.seed, index, generation});
  if (!own.adopts_from) return;
  const Career& leading = bulletins[*own.adopts_from].career;
  career = {.age = leading.age,
            .first_fitness = leading.first_fitness,
            .trend = own.career.trend,
            .led = own.career.led,
            .has_adopted = true};
}

}  // namespace gparcade
