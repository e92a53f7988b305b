#include "games/pacman/foresight.hpp"
#include "games/pacman/greedy.hpp"
#include "games/pacman/pacman.hpp"

namespace gparcade::pacman {
namespace {

using Now = Situation<PacMan>;
using Primitives = Table<PacMan>;
using TileSense = int (Senses::*)(Tile) const;
using WaySense = int (Senses::*)(Direction) const;

/// A candidate is a direction's index. Outside a rating tree it is this one: Pac-Man's own tile.
constexpr int standing = 4;

Direction candidate_way(const Now& now) { return static_cast<Direction>(now.candidate); }

/// A sensor that measures from the candidate's tile.
template <TileSense measure>
constexpr auto from_tile = [](Now& now) {
  const Senses sense(now.state);
  const Tile tile = now.candidate == standing ? sense.here() : sense.next(candidate_way(now));
  return std::min((sense.*measure)(tile), far);
};

/// What `measure(direction)` gives for the candidate or, standing, for the open direction where it is
/// highest.
template <class Measure>
int look(const Now& now, Measure measure) {
  if (now.candidate != standing) return std::min(measure(candidate_way(now)), far);
  int best = -endless;
  for (const Direction way : grid::directions)
    if (Senses(now.state).open().has(way)) best = std::max(best, measure(way));
  return std::min(best, far);
}

template <WaySense measure>
constexpr auto along_way =
    [](Now& now) { return look(now, [&](Direction way) { return (Senses(now.state).*measure)(way); }); };

template <TileSense distance>
Action step_toward(const Senses& sense) {
  return go(sense.best_way([&](Tile tile) { return -(sense.*distance)(tile); }));
}

/// A step toward a thing or, where there is none, toward the nearest pellet.
template <TileSense distance>
constexpr auto toward = [](Now& now) {
  const Senses sense(now.state);
  const bool exists = (sense.*distance)(sense.here()) < endless;
  return exists ? step_toward<distance>(sense) : step_toward<&Senses::pellet_distance>(sense);
};

/// For each set of open directions. Looking them up spares a loop of unpredictable length.
constexpr std::array<Candidates, 16> candidates_of = [] {
  std::array<Candidates, 16> all;
  for (int ways = 0; ways < 16; ++ways)
    for (int way = 0; way < 4; ++way)
      if ((ways >> way & 1) != 0) all[ways].codes[all[ways].count++] = way;
  return all;
}();

void declare_rating(Primitives& table) {
  table.rating([](Now& now) { return candidates_of[now.game.ways_to_rate(now.state).bits]; },
               [](Now& now) { return go(candidate_way(now)); }, standing);
  table.constants(-10, 10);
}

void declare_numbers(Primitives& table) {
  table.candidate_number("dot-distance", "steps to the nearest dot", from_tile<&Senses::dot_distance>);
  table.candidate_number("energizer-distance", "steps to the nearest energizer",
                         from_tile<&Senses::energizer_distance>);
  table.candidate_number("pellet-distance", "steps to the nearest dot or energizer",
                         from_tile<&Senses::pellet_distance>);
  table.candidate_number("threat-distance", "steps to the nearest threat: an unfrightened ghost in the maze",
                         from_tile<&Senses::threat_distance>);
  table.candidate_number("second-threat-distance", "steps to the second nearest threat",
                         from_tile<&Senses::second_threat_distance>);
  table.candidate_number("prey-distance", "steps to the nearest frightened ghost",
                         from_tile<&Senses::prey_distance>);
  table.candidate_number("junction-distance", "steps to the nearest tile with three or more ways",
                         from_tile<&Senses::junction_distance>);
  table.candidate_number("fruit-distance", "steps to the fruit", from_tile<&Senses::fruit_distance>);
  table.candidate_number("house-distance", "steps to where ghosts come out",
                         from_tile<&Senses::house_distance>);
  table.candidate_number("junction-lead",
                         "by how many steps Pac-Man beats all threats to the next junction this way",
                         along_way<&Senses::junction_lead>);
  table.candidate_number("corridor-pellets", "pellets up to and on the next junction this way",
                         along_way<&Senses::corridor_pellets>);
  table.candidate_number("escape-lead",
                         "the lesser of his leads at the next junction this way and at the best one after it",
                         along_way<&Senses::escape_lead>);
  table.candidate_number(
      "detour-distance", "steps from Pac-Man to a pellet this way, going round threats; 99 if they block it",
      [](Now& now) { return -look(now, [&](Direction way) { return -now.memory.detour(now.state, way); }); });
  table.candidate_number(
      "peril", "0 if Pac-Man can live 16 more ticks going this way, else how many fewer",
      [](Now& now) { return -look(now, [&](Direction way) { return -peril(now.state, way); }); });
  table.candidate_number("reverses", "1 if this way is straight back, else 0", [](Now& now) {
    return now.candidate == index_of(opposite(now.state.pac_man.heading));
  });
  table.number("fright-left", "ticks until the ghosts recover",
               [](Now& now) { return now.state.fright_ticks; });
  table.number("pellets-left", "the share of this level's pellets that is left, 0 to 1", [](Now& now) {
    return static_cast<float>(now.state.pellets_left) / static_cast<float>(now.state.maze->pellet_count);
  });
  table.number("energizers-left", "energizers left on this level",
               [](Now& now) { return Senses(now.state).energizers_left(); });
}

void declare_conditions(Primitives& table) {
  table.boolean("ghost-frightened", "any ghost is frightened",
                [](Now& now) { return Senses(now.state).prey_distance(now.state.pac_man.tile) < endless; });
  table.boolean(
      "threat-within", "a threat is at most n steps away",
      [](Now& now) { return Senses(now.state).threat_distance(now.state.pac_man.tile) <= now.integer(0); },
      {Slot::integer("n", 1, 12)});
  table.boolean("energizer-safe", "Pac-Man can reach the nearest energizer before any threat", [](Now& now) {
    const Senses sense(now.state);
    return sense.lead_at(sense.nearest_energizer(sense.here())) > 0;
  });
  table.boolean("no-energizer", "no energizer is left",
                [](Now& now) { return Senses(now.state).energizers_left() == 0; });
}

void declare_actions(Primitives& table) {
  table.action("move-up", "asks to go up", go(Direction::up));
  table.action("move-left", "asks to go left", go(Direction::left));
  table.action("move-down", "asks to go down", go(Direction::down));
  table.action("move-right", "asks to go right", go(Direction::right));
  table.action("keep-heading", "goes on as before", keep_heading);
  table.action("to-dot", "steps toward the nearest dot, or else pellet", toward<&Senses::dot_distance>);
  table.action("to-energizer", "steps toward the nearest energizer, or else pellet",
               toward<&Senses::energizer_distance>);
  table.action("to-prey", "steps toward the nearest frightened ghost, or else pellet",
               toward<&Senses::prey_distance>);
  table.action("to-fruit", "steps toward the fruit, or else the nearest pellet",
               toward<&Senses::fruit_distance>);
  table.action("from-threat", "steps away from the nearest threat",
               [](Now& now) { return go(Senses(now.state).way_from_threats()); });
  table.action("from-energizer", "steps away from the nearest energizer", [](Now& now) {
    const Senses sense(now.state);
    return go(sense.best_way([&](Tile tile) { return sense.energizer_distance(tile); }));
  });
  table.action(
      "to-safety", "steps toward the junction where Pac-Man's lead over the threats is largest",
      [](Now& now) {
        const Senses sense(now.state);
        const Tile refuge = sense.safest_junction();
        if (refuge == nowhere) return go(sense.way_from_threats());
        return go(sense.best_way([&](Tile tile) { return -now.state.maze->distance(refuge, tile); }));
      });
}

/// A number of the candidate's territory or, standing, its best: the highest, or with `sign` -1 the lowest.
template <int Territory::*number, int sign = 1>
constexpr auto of_territory = [](Now& now) {
  if (std::exchange(now.memory.surveyed, now.state.ticks) != now.state.ticks)
    now.memory.territories = survey_territories(now.state);
  return sign *
         look(now, [&](Direction way) { return sign * now.memory.territories[index_of(way)].*number; });
};

void declare_territory(Primitives& table) {
  table.candidate_number("oncoming-distance", "steps to the nearest threat that lies this way; 99 if none",
                         along_way<&Senses::oncoming_distance>);
  table.candidate_number("territory",
                         "the junctions this way that Pac-Man reaches before a ghost can harm him",
                         of_territory<&Territory::junctions>);
  table.candidate_number("territory-depth", "steps to the farthest of those junctions",
                         of_territory<&Territory::depth>);
  table.candidate_number("refuge-distance",
                         "steps this way to an energizer that he reaches first; 99 if none",
                         of_territory<&Territory::refuge, -1>);
}

Names rating_with(const Names& sensors) {
  return joined(
      {{"rate", "add", "subtract", "multiply", "divide", "min", "max", "if-less-or-equal", "constant"},
       sensors});
}

void declare_sets(Primitives& table) {
  table.set("rating", "rates each open direction, with what it takes to clear a maze",
            rating_with({"detour-distance", "threat-distance", "junction-lead", "escape-lead",
                         "energizer-distance", "reverses"}));
  table.set("rating-hunter", "looks ahead for danger, and has what it takes to catch ghosts and fruit",
            rating_with({"peril", "detour-distance", "pellet-distance", "threat-distance",
                         "energizer-distance", "reverses", "prey-distance", "fruit-distance"}));
  table.set("rating-basic", "rates each open direction by distances and the next junction alone",
            rating_with({"dot-distance", "energizer-distance", "threat-distance", "second-threat-distance",
                         "prey-distance", "junction-distance", "fruit-distance", "junction-lead",
                         "corridor-pellets", "reverses", "fright-left", "pellets-left", "energizers-left"}));
  table.set("actions", "an action tree: conditions lead to a step toward or away from something",
            {"if-ghost-frightened", "if-threat-within", "if-energizer-safe", "if-no-energizer", "if", "less",
             "constant", "dot-distance", "energizer-distance", "threat-distance", "second-threat-distance",
             "prey-distance", "to-dot", "to-energizer", "to-prey", "to-fruit", "from-threat",
             "from-energizer", "to-safety"});
  table.set("roaming", "rates each open direction, with what it takes not to be cornered in an unknown maze",
            rating_with({"detour-distance", "pellet-distance", "threat-distance", "oncoming-distance",
                         "prey-distance", "junction-lead", "escape-lead", "territory", "territory-depth",
                         "refuge-distance", "energizer-distance", "reverses"}));
}

void declare_measures(Primitives& table) {
  table.measure("pellets", "the dots and energizers eaten", [](Now& now) { return now.state.pellets_eaten; });
  table.measure("energizers", "the energizers eaten", [](Now& now) { return now.state.energizers_eaten; });
  table.measure("ghosts", "the ghosts eaten", [](Now& now) { return now.state.ghosts_eaten; });
  table.measure("fruit", "the fruit eaten, under `arcade`", [](Now& now) { return now.state.fruit_eaten; });
  table.measure("cleared", "the mazes cleared, with the share of the last one", [](Now& now) {
    return static_cast<double>(now.state.pellets_eaten) / now.state.maze->pellet_count;
  });
  table.measure("deaths", "the lives lost", [](Now& now) { return now.state.deaths; });
}

struct Greedy {
  Action operator()(Now& now) const { return greedy_action(now.state); }
};

}  // namespace

void PacMan::declare(Primitives& table) {
  declare_rating(table);
  declare_numbers(table);
  declare_conditions(table);
  declare_actions(table);
  declare_territory(table);
  declare_sets(table);
  declare_measures(table);
  table.agent<Greedy>("greedy",
                      "walks to the nearest pellet by a path more than 3 steps from every threat, or flees");
  table.behaviour("hunting", "ghosts eaten for each energizer", {0, 4});
  table.behaviour("pace", "pellets eaten for each tick", {0, 1});
}

}  // namespace gparcade::pacman
