#include "experiments/run/archives.hpp"

#include <fmt/format.h>

#include <map>

#include "experiments/io/csv.hpp"
#include "experiments/io/files.hpp"
#include "gp/evolve/gathering.hpp"
#include "gp/evolve/selection/map_elites.hpp"
#include "gp/evolve/selection/nsga2.hpp"
#include "gp/program/printer.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {
namespace {

template <class M>
const M* first_using(const Plan& plan) {
  for (int island = 0; island < plan.migration.count; ++island)
    if (const M* method = plan.breeding_of(island).selection.as<M>()) return method;
  return nullptr;
}

/// One program for each point of the first front.
std::vector<int> first_front(const Population& population) {
  std::vector<int> front = pareto_fronts(population).front();
  const auto point_of = [&](int member) { return population[member].merit.objectives; };
  front.erase(std::ranges::unique(front, {}, point_of).begin(), front.end());
  return front;
}

/// What `choose` picks from each island that uses the method M or, if none does, from all. Only the leader
/// gets any.
template <class M, class Choose>
Population gathered(const Evolution& evolution, Choose choose) {
  const bool from_all = first_using<M>(evolution.plan) == nullptr;
  const auto picks = [&](const Island& island) {
    return from_all || evolution.plan.breeding_of(island.index).selection.template as<M>() != nullptr
               ? choose(island.population)
               : std::vector<int>();
  };
  Population all;
  for (const std::vector<OwnedIndividual>& island : gather_members(evolution, picks))
    for (const OwnedIndividual& pick : island)
      all.members.push_back({all.keep(pick.program), pick.fingerprint, pick.merit});
  return all;
}

/// The front is measured again on the validation episodes, since a few training episodes flatter it.
std::string front_table(const Population& candidates, const Evolution& evolution) {
  Population front;
  for (const int member : first_front(candidates)) front.members.push_back(candidates[member]);
  parallel_for(front.size(), [&](std::size_t i) {
    front.members[i].merit = *evolution.validate(OwnedIndividual::of(front[i]));
  });

  const Criteria& criteria = evolution.plan.criteria;
  const std::size_t shown = criteria.has_own_objectives ? criteria.objectives.size() : 0;
  std::string rows = "nodes,fitness,score,";
  for (std::size_t i = 0; i < shown; ++i)
    rows += csv_field("objective:" + criteria.objectives[i].text()) + ',';
  rows += "program\n";
  for (const int member : first_front(front)) {
    const auto& [program, fingerprint, merit] = front[member];
    rows += fmt::format("{},{:.8g},{:.8g},", program.size(), merit.fitness, merit.score);
    for (std::size_t i = 0; i < shown; ++i) rows += fmt::format("{:.8g},", merit.objectives[i]);
    rows += csv_field(one_line(program, evolution.arena.language())) + '\n';
  }
  return rows;
}

std::string map_table(const Population& candidates, const MapElites& map, const Evolution& evolution) {
  const auto heading = [&](int axis) {
    const Criteria& criteria = evolution.plan.criteria;
    return csv_field((criteria.behaviours.empty() ? "" : "behaviour:") + criteria.axes[axis].name);
  };
  std::string rows = fmt::format("x,y,{},{},fitness,score,nodes,program\n", heading(0), heading(1));
  for (const auto& [member, cell] : map.elites(candidates)) {
    const auto& [program, fingerprint, merit] = candidates[member];
    rows += fmt::format("{},{},{:.6g},{:.6g},{:.8g},{:.8g},{},{}\n", cell[0], cell[1], merit.behaviour[0],
                        merit.behaviour[1], merit.fitness, merit.score, program.size(),
                        csv_field(one_line(program, evolution.arena.language())));
  }
  return rows;
}

void write_map(const std::filesystem::path& folder, const Evolution& evolution) {
  const Plan& plan = evolution.plan;
  const MapElites* const in_use = first_using<MapElites>(plan);
  if (in_use == nullptr && plan.criteria.behaviours.empty()) return;
  Settings defaults;
  const MapElites map = in_use != nullptr ? *in_use : MapElites(defaults, plan.criteria);
  const auto elites_of = [&](const Population& island) {
    std::vector<int> members;
    for (const MapElites::Elite& elite : map.elites(island)) members.push_back(elite.member);
    return members;
  };
  if (const Population candidates = gathered<MapElites>(evolution, elites_of); candidates.size() > 0)
    write_atomically(folder / "map.csv", map_table(candidates, map, evolution));
}

}  // namespace

void write_archives(const std::filesystem::path& folder, const Evolution& evolution) {
  const Plan& plan = evolution.plan;
  // The front is written last: the leader may be cancelled while it validates the front, and none must wait
  // for it.
  const bool has_front = first_using<Nsga2>(plan) != nullptr || plan.criteria.has_own_objectives;
  const Population front = has_front ? gathered<Nsga2>(evolution, first_front) : Population();
  write_map(folder, evolution);
  if (front.size() > 0) write_atomically(folder / "front.csv", front_table(front, evolution));
}

}  // namespace gparcade
