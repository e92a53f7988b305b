#include "gp/evolve/evolution.hpp"

#include <numeric>

#include "gp/evolve/packing.hpp"
#include "gp/support/cancellation.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {

Evolution::Evolution(const Plan& run_plan, const Arena& game, Carrier& processes)
    : plan(run_plan), arena(game), carrier(processes), validation_(plan.evaluation, plan.criteria, arena) {
  islands =
      std::vector<Island>((plan.migration.count + carrier.ranks() - 1 - carrier.rank()) / carrier.ranks());
  for (int i = 0; i < std::ssize(islands); ++i) islands[i].index = carrier.rank() + i * carrier.ranks();
}

void Evolution::advance() {
  const int generation = history.generations;
  const bool staged = history.stage < std::ssize(plan.stages);
  GenerationEpisodes episodes =
      plan.evaluation.of_generation(staged ? *plan.stages[history.stage].arena : arena, generation);
  episodes.stage = history.stage;
  try {
    breed_and_play(episodes);
  } catch (const Cancelled&) {
    // The other processes are waiting to hear from this one.
    carrier.share("");
    throw;
  }
  share_bulletins();
  plan.migration.decide_fates(bulletins, generation);
  for (Island& island : islands) island.hear(bulletins, plan, generation);
  crown_champion();

  ++history.generations;
  std::int64_t simulated = 0, stepped = 0;
  for (const Bulletin& bulletin : bulletins) {
    history.individuals += bulletin.individuals;
    simulated += bulletin.ticks_simulated;
    stepped += bulletin.ticks_stepped;
  }
  history.ticks_simulated += simulated;
  ticks_stepped += stepped;
  shared_play_ = 10 * stepped < 9 * simulated;
  if (staged) pass_stage();
}

void Evolution::breed_and_play(const GenerationEpisodes& episodes) {
  // Islands play in groups that fill a batch. Each thread gets a group of its own, unless more programs
  // together can share more play. No result depends on it.
  const std::size_t share =
      shared_play_ ? islands.size() : (islands.size() + thread_count() - 1) / thread_count();
  const std::size_t group =
      std::max<std::size_t>(std::min(programs_in_a_batch / plan.breeding.size, share), 1);
  bulletins.resize(islands.size());
  parallel_chunks(islands.size(), group, [&](std::size_t first, std::size_t last) {
    std::vector<Cohort> cohorts(last - first);
    parallel_for(cohorts.size(),
                 [&](std::size_t i) { cohorts[i] = islands[first + i].breed(plan, episodes); });
    std::vector<Assessment> assessments = assess(cohorts, episodes, plan.criteria);
    parallel_for(cohorts.size(), [&](std::size_t i) {
      bulletins[first + i] = islands[first + i].report(std::move(assessments[i]), plan, episodes);
    });
  });
}

void Evolution::pass_stage() {
  if (!plan.stages[history.stage].passed(bulletins, history.generations - history.stage_began)) return;
  ++history.stage;
  history.stage_began = history.generations;
}

void Evolution::share_bulletins() {
  if (carrier.ranks() == 1) return;
  const std::vector<std::string> messages = carrier.share(pack(bulletins));
  if (std::ranges::any_of(messages, &std::string::empty)) throw Cancelled();
  bulletins.resize(plan.migration.count);
  for (const std::string& message : messages)
    for (Bulletin& bulletin : unpack_bulletins(message)) bulletins[bulletin.island] = std::move(bulletin);
}

std::vector<int> Evolution::finalist_islands() const {
  const bool races = plan.evaluation.halves && arena.has_chance;
  // A race's winner is seldom far from the last one's, and validation costs as much as an island.
  if (races && history.generations % std::min(1 + history.generations / 16, 4) != 0) return {};
  std::vector<int> finalists(bulletins.size());
  std::iota(finalists.begin(), finalists.end(), 0);
  std::ranges::stable_sort(finalists, [&](int a, int b) {
    // Races of different lengths give their winners different shares of luck.
    return races ? bulletins[a].career.standing() > bulletins[b].career.standing()
                 : beats(bulletins[a].leader, bulletins[b].leader);
  });
  finalists.resize(std::min<std::size_t>(finalists.size(), plan.evaluation.finalists));
  return finalists;
}

void Evolution::crown_champion() {
  const std::vector<int> finalists = finalist_islands();
  validations.assign(bulletins.size(), std::nullopt);
  const std::optional<double> to_beat =
      history.generations > 0 ? std::optional(history.champion.merit.fitness) : std::nullopt;
  parallel_for(finalists.size(), [&](std::size_t i) {
    validations[finalists[i]] = validate(bulletins[finalists[i]].leader, to_beat);
  });
  for (const int island : finalists) {
    if (!validations[island]) continue;
    const OwnedIndividual& leader = bulletins[island].leader;
    nominate(history.hall_of_fame,
             {{leader.program, leader.fingerprint, *validations[island]}, history.generations, island},
             hall_of_fame_size);
  }
  history.champion = history.hall_of_fame.front();
}

const OwnedIndividual& Evolution::best() const {
  return std::ranges::min_element(bulletins, beats, &Bulletin::leader)->leader;
}

bool Evolution::migrated() const {
  if (plan.migration.topology == Migration::Topology::leader)
    return std::ranges::any_of(bulletins, [](const Bulletin& news) { return news.adopts_from.has_value(); });
  return plan.migration.due(history.generations - 1);
}

std::optional<Merit> Evolution::validate(const OwnedIndividual& leader, std::optional<double> to_beat) const {
  std::optional<Merit> merit = leader.fingerprint == history.champion.fingerprint
                                   ? history.champion.merit
                                   : validation_.merit_of(leader.program, to_beat);
  if (merit) plan.criteria.measure_size(*merit, leader.program);
  return merit;
}

}  // namespace gparcade
