#include "gp/evolve/generation_record.hpp"

#include <numeric>

#include "gp/evolve/gathering.hpp"
#include "gp/program/printer.hpp"

namespace gparcade {
namespace {

ProgramRecord record_of(const OwnedIndividual& one, const Language& language) {
  const Merit& merit = one.merit;
  return {one_line(one.program, language),
          static_cast<int>(one.program.size()),
          depth_of(one.program),
          merit.fitness,
          merit.score,
          merit.behaviour,
          merit.objectives};
}

std::vector<int> everyone_on(const Island& island) {
  std::vector<int> members(island.population.size());
  std::iota(members.begin(), members.end(), 0);
  return members;
}

}  // namespace

std::optional<GenerationRecord> record_of(const Evolution& evolution) {
  const std::vector<std::vector<OwnedIndividual>> members = gather_members(evolution, everyone_on);
  if (members.empty()) return std::nullopt;
  const History& history = evolution.history;
  const Language& language = evolution.arena.language();
  GenerationRecord record{.generation = history.generations - 1,
                          .individuals = history.individuals,
                          .ticks_simulated = history.ticks_simulated,
                          .migrated = evolution.migrated(),
                          .champion = record_of(history.champion, language),
                          .champion_generation = history.champion.generation};
  for (const Bulletin& news : evolution.bulletins) {
    IslandRecord& island = record.islands.emplace_back(IslandRecord{
        news.leader.merit.fitness, news.mean_fitness, news.mean_nodes, news.diversity, news.restarted});
    for (const OwnedIndividual& member : members[news.island])
      island.programs.push_back(record_of(member, language));
  }
  return record;
}

}  // namespace gparcade
