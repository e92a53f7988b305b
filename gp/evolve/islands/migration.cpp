#include "gp/evolve/islands/migration.hpp"

#include <numeric>

namespace gparcade {
namespace {

/// The four neighbours on the squarest torus of `count` cells.
std::vector<int> grid_neighbours(int island, int count) {
  int rows = 1;
  for (int tried = 2; tried * tried <= count; ++tried)
    if (count % tried == 0) rows = tried;
  const int columns = count / rows, column = island % columns, row_start = island - column;
  std::vector<int> neighbours;
  for (const int other : {row_start + (column + columns - 1) % columns, row_start + (column + 1) % columns,
                          (island + count - columns) % count, (island + columns) % count})
    if (other != island && std::ranges::count(neighbours, other) == 0) neighbours.push_back(other);
  return neighbours;
}

std::vector<int> random_members(const Population& population, std::size_t count, Random random) {
  std::vector<int> indices(population.size());
  std::iota(indices.begin(), indices.end(), 0);
  random.shuffle(indices);
  indices.resize(std::min(count, indices.size()));
  return indices;
}

/// The lead changes hands only for a real gain. Otherwise equals would take turns at it, and none would ever
/// give up.
Bulletin& leading_island(std::span<Bulletin> bulletins) {
  return *std::ranges::max_element(bulletins, {}, [](const Bulletin& news) {
    const bool has_led = news.career.led > 0 && news.career.trailed == 0;
    return news.career.standing() + (has_led && news.leader.merit.round > 0 ? 0.03 * news.career.rise() : 0);
  });
}

/// Nobody can tell whether a stalled leader needs finer selection or a fresh start, so each gets half of the
/// ticks.
int effort_of(const Bulletin& leading, std::int64_t ticks_of_others) {
  if (ticks_of_others == 0) return 1;
  return std::clamp(leading.career.effort + (leading.ticks_simulated < ticks_of_others ? 1 : -1), -6, 3);
}

enum Stream : std::uint8_t { leaving, routing, replacing };

}  // namespace

Migration::Migration(Settings islands)
    : count(islands.integer("count", 4, {1, 100'000}, "the populations that evolve side by side")),
      topology(static_cast<Topology>(islands.choice("topology",
                                                    {"leader", "ring", "grid", "complete", "random", "none"},
                                                    "which islands send migrants to which; under leader, one "
                                                    "that is improving sends to those that have stalled"))),
      interval(islands.integer("interval", 1, {1, 1e9}, "generations between migrations")),
      migrants(islands.integer("migrants", 1, {0, 1e5},
                               "programs copied along each route; arrivals take at most half of an island")),
      leavers(static_cast<Leavers>(islands.choice("emigrants", {"best", "random", "selected"},
                                                  "who leaves; selected are drawn as parents are"))),
      replaced(static_cast<Replaced>(
          islands.choice("replace", {"worst", "random"}, "who gives way to a migrant"))),
      patience(islands) {
  if (topology == Topology::leader && patience.is_endless())
    islands.reject(
        "restart_after",
        "under the topology `leader`, it says when an island takes in migrants, so it cannot be null");
  // Its routes grow with the square of the count.
  if (topology == Topology::complete && count > 10'000)
    islands.reject("count", "a complete topology joins at most 10000 islands");
  if (!due(interval - 1))
    islands.without_effect({"topology", "interval", "migrants", "emigrants", "replace"},
                           count == 1 ? "with one island" : "where no program migrates");
  else if (count == 2 && topology != Topology::leader)
    islands.without_effect({"topology"}, "between two islands, unless it is none or leader");
}

bool Migration::due(int generation) const {
  return count > 1 && migrants > 0 && topology != Topology::none && (generation + 1) % interval == 0;
}

std::vector<OwnedIndividual> Migration::emigrants(const Population& population,
                                                  const BreedingSettings& breeding,
                                                  const Streams& streams) const {
  Random random = streams(Purpose::migration, leaving);
  std::vector<int> chosen =
      leavers == Leavers::best ? population.best(migrants) : random_members(population, migrants, random);
  if (leavers == Leavers::selected) {
    const Selector selector = breeding.selection.selector(population);
    for (int& index : chosen) index = selector(random);
  }
  std::vector<OwnedIndividual> individuals;
  individuals.reserve(chosen.size());
  for (const int index : chosen) individuals.push_back(OwnedIndividual::of(population[index]));
  return individuals;
}

void Migration::decide_fates(std::span<Bulletin> bulletins, int generation) const {
  Bulletin& leading = leading_island(bulletins);
  const std::int64_t most_ticks =
      std::ranges::max_element(bulletins, {}, &Bulletin::ticks_simulated)->ticks_simulated;
  const bool is_improving = !patience.has_stalled(leading.career);
  const bool may_follow = topology == Topology::leader && count > 1 && migrants > 0;

  std::int64_t ticks_of_others = -leading.ticks_simulated;
  for (Bulletin& news : bulletins) {
    Career& career = news.career;
    ticks_of_others += news.ticks_simulated;
    career.gap = std::max(leading.career.trend - career.trend, 0.0);
    career.trailed = &news == &leading ? 0 : career.trailed + 1;
    if (!patience.is_spent(career, count) || (may_follow && !due(generation))) continue;
    // It follows only every other time, so that new starts never cease.
    if (may_follow && is_improving && !career.has_adopted && !career.is_scout)
      news.adopts_from = leading.island;
    else
      news.fate = count == 1 || 3 * news.ticks_simulated < most_ticks ? Fate::restart_larger : Fate::restart;
  }
  ++leading.career.led;
  leading.career.effort =
      is_improving ? std::max(leading.career.effort, 0) : effort_of(leading, ticks_of_others);
}

std::vector<int> Migration::sources(const Streams& streams) const {
  const auto behind = [&](int steps) { return (streams.island + count - steps) % count; };
  if (count == 1) return {};
  switch (topology) {
    case Topology::ring: return {behind(1)};
    case Topology::grid: return grid_neighbours(streams.island, count);
    case Topology::random: return {behind(streams(Purpose::migration, routing).between(1, count - 1))};
    case Topology::complete: {
      std::vector<int> others(count - 1);
      for (int steps = 1; steps < count; ++steps) others[steps - 1] = behind(steps);
      return others;
    }
    default: return {};
  }
}

std::vector<Migration::Arrival> Migration::arrivals(std::size_t residents, const BreedingSettings& breeding,
                                                    std::span<const Bulletin> bulletins,
                                                    const Streams& streams) const {
  std::vector<Arrival> all;
  int room = static_cast<int>(residents / 2);
  const bool adopts = topology == Topology::leader && bulletins[streams.island].adopts_from;
  for (const int source : adopts ? std::vector{*bulletins[streams.island].adopts_from} : sources(streams)) {
    if (room == 0) break;
    Arrival arrival{source};
    for (const OwnedIndividual& migrant : bulletins[source].emigrants)
      if (std::ssize(arrival.migrants) < room &&
          breeding.architecture.limits.allow(migrant.program.size(), depth_of(migrant.program)))
        arrival.migrants.push_back(&migrant);
    room -= static_cast<int>(arrival.migrants.size());
    if (!arrival.migrants.empty()) all.push_back(std::move(arrival));
  }
  return all;
}

void Migration::settle(Population& population, const BreedingSettings& breeding,
                       std::span<const Bulletin> bulletins, const Streams& streams) const {
  std::vector<const OwnedIndividual*> newcomers;
  for (const Arrival& arrival : arrivals(population.size(), breeding, bulletins, streams))
    newcomers.insert(newcomers.end(), arrival.migrants.begin(), arrival.migrants.end());
  const std::vector<int> places =
      replaced == Replaced::worst
          ? population.worst(newcomers.size())
          : random_members(population, newcomers.size(), streams(Purpose::migration, replacing));
  for (std::size_t i = 0; i < newcomers.size(); ++i)
    population.members[places[i]] = {population.keep(newcomers[i]->program), newcomers[i]->fingerprint,
                                     newcomers[i]->merit};
}

}  // namespace gparcade
