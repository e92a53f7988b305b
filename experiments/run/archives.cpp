#include "experiments/run/archives.hpp"

#include <fmt/core.h>

#include <map>

#include "experiments/io/csv.hpp"
#include "experiments/io/files.hpp"
#include "gp/evolve/packing.hpp"
#include "gp/program/printer.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {
namespace {

using Method = Selection::Method;

/// One program of each size.
std::vector<int> first_front(const Population& population) {
  std::vector<int> front = pareto_fronts(population).front();
  front.erase(std::ranges::unique(front, {}, [&](int i) { return population[i].program.size(); }).begin(),
              front.end());
  return front;
}

/// What `choose` picks from each island that uses the method, island by island. Only the leader gets any.
template <class Choose>
Population gathered(const Evolution& evolution, Method method, Choose choose) {
  std::vector<Bulletin> own;
  for (const Island& island : evolution.islands) {
    if (evolution.plan.breeding_of(island.index).selection.method != method) continue;
    Bulletin& picks = own.emplace_back(Bulletin{.island = island.index});
    for (const int member : choose(island.population))
      picks.emigrants.push_back(OwnedIndividual::of(island.population[member]));
  }
  std::map<int, std::vector<OwnedIndividual>> by_island;
  for (const std::string& message : evolution.carrier.gather(pack(own)))
    for (Bulletin& picks : unpack_bulletins(message)) by_island[picks.island] = std::move(picks.emigrants);
  Population all;
  for (const auto& [island, picks] : by_island)
    for (const OwnedIndividual& pick : picks)
      all.members.push_back({all.keep(pick.program), pick.fingerprint, pick.merit});
  return all;
}

/// The front is measured again on the validation episodes, since a few training episodes flatter it.
std::string front_table(const Population& candidates, const Evolution& evolution) {
  Population front;
  for (const int member : first_front(candidates)) front.members.push_back(candidates[member]);
  parallel_for(front.size(), [&](std::size_t i) {
    front.members[i].merit = evolution.validate(OwnedIndividual::of(front[i]));
  });
  std::string rows = "nodes,fitness,score,program\n";
  for (const int member : first_front(front))
    rows += fmt::format("{},{:.8g},{:.8g},{}\n", front[member].program.size(), front[member].merit.fitness,
                        front[member].merit.score,
                        csv_field(one_line(front[member].program, evolution.arena.language())));
  return rows;
}

std::string map_table(const Population& elites, const Selection& selection, const Arena& arena) {
  std::string rows =
      fmt::format("x,y,{},{},fitness,score,nodes,program\n", csv_field(arena.manual.behaviours[0].name),
                  csv_field(arena.manual.behaviours[1].name));
  for (const int member : best_of_each_cell(selection, elites)) {
    const auto& [program, fingerprint, merit] = elites[member];
    const auto [x, y] = map_cell(selection, merit);
    rows += fmt::format("{},{},{:.6g},{:.6g},{:.8g},{:.8g},{},{}\n", x, y, merit.behaviour[0],
                        merit.behaviour[1], merit.fitness, merit.score, program.size(),
                        csv_field(one_line(program, arena.language())));
  }
  return rows;
}

const Selection* first_using(Method method, const Plan& plan) {
  for (int island = 0; island < plan.migration.count; ++island)
    if (const Selection& selection = plan.breeding_of(island).selection; selection.method == method)
      return &selection;
  return nullptr;
}

}  // namespace

void write_archives(const std::filesystem::path& folder, const Evolution& evolution) {
  if (first_using(Method::nsga2, evolution.plan) != nullptr) {
    const Population candidates = gathered(evolution, Method::nsga2, first_front);
    if (evolution.carrier.leads()) write_atomically(folder / "front.csv", front_table(candidates, evolution));
  }
  if (const Selection* selection = first_using(Method::map_elites, evolution.plan)) {
    const Population elites = gathered(evolution, Method::map_elites, [&](const Population& island) {
      return best_of_each_cell(*selection, island);
    });
    if (evolution.carrier.leads())
      write_atomically(folder / "map.csv", map_table(elites, *selection, evolution.arena));
  }
}

}  // namespace gparcade
