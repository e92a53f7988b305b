#include "gp/evolve/evolution.hpp"

#include <numeric>

#include "gp/evolve/packing.hpp"
#include "gp/support/cancellation.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {

Evolution::Evolution(const Plan& run_plan, const Arena& game, Carrier& processes)
    : plan(run_plan),
      arena(game),
      carrier(processes),
      validation_episodes_(plan.evaluation.validation_seeds(plan.evaluation.validation_arena(arena)),
                           Episodes::Starts::keep) {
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
  if (plan.migration.due(generation))
    parallel_for(islands.size(), [&](std::size_t i) {
      plan.migration.settle(islands[i].population, plan.breeding_of(islands[i].index), bulletins,
                            {plan.seed, islands[i].index, generation});
    });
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

void Evolution::crown_champion() {
  std::vector<int> finalists(bulletins.size());
  std::iota(finalists.begin(), finalists.end(), 0);
  std::ranges::stable_sort(finalists,
                           [&](int a, int b) { return beats(bulletins[a].leader, bulletins[b].leader); });
  finalists.resize(std::min<std::size_t>(finalists.size(), plan.evaluation.finalists));

  validations.assign(bulletins.size(), std::nullopt);
  parallel_for(finalists.size(),
               [&](std::size_t i) { validations[finalists[i]] = validate(bulletins[finalists[i]].leader); });
  for (const int island : finalists) {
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

Merit Evolution::validate(const OwnedIndividual& leader) const {
  Merit merit = history.champion.merit;
  if (leader.fingerprint != history.champion.fingerprint) {
    const Arena& unseen = plan.evaluation.validation_arena(arena);
    const Strategy strategy = unseen.compile(leader.program);
    merit = plan.criteria.merit_of(unseen.play(std::array{&strategy}, validation_episodes_, Mode::scoring),
                                   leader.program);
    merit.cases.clear();
  }
  plan.criteria.measure_size(merit, leader.program);
  return merit;
}

}  // namespace gparcade
