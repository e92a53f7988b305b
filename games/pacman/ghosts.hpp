#pragma once

#include <algorithm>
#include <climits>
#include <utility>

#include "games/pacman/state.hpp"

// How a ghost aims and steers. It is all inline, because it is most of a tick.

namespace gparcade::pacman {

/// What the ghosts aim by: how things stood when the tick began.
struct Sighting {
  Point pac_man;
  Direction heading{};
  Point blinky;  ///< Of the ghost's own squad.
};

/// The arcade machine's arithmetic overflows when Pac-Man heads up, and shifts the tile as far to the left.
inline Point ahead_of(const Sighting& seen, int tiles, bool overflows) {
  const Point slip{overflows && seen.heading == Direction::up ? -1 : 0, 0};
  return seen.pac_man + tiles * (offset_of(seen.heading) + slip);
}

/// Gives nothing where Clyde is too near, and makes for his scatter target.
inline std::optional<Point> chase_target(GhostName ghost, Point at, const Sighting& seen, Preset preset) {
  constexpr int clyde_shyness = 8;
  if (ghost == pinky) return ahead_of(seen, 4, true);
  if (ghost == inky) return 2 * ahead_of(seen, 2, preset == Preset::arcade) - seen.blinky;
  if (ghost == clyde && squared_distance(at, seen.pac_man) < clyde_shyness * clyde_shyness)
    return std::nullopt;
  return seen.pac_man;
}

/// The direction of the least `cost(direction)`, which is below 2^29; the first on a tie.
template <class Cost>
Direction cheapest_way(Cost cost) {
  int best = INT_MAX;
  for (const Direction way : grid::directions) best = std::min(best, cost(way) * 4 + index_of(way));
  return static_cast<Direction>(best & 3);
}

inline Direction wander(const Site& site, Direction heading, Random& random) {
  Ways ways = site.open.without(opposite(heading));
  if (ways.empty()) return opposite(heading);
  if (ways.several())
    for (int skipped = random.below(ways.count()); skipped > 0; --skipped) ways = ways.without(ways.first());
  return ways.first();
}

/// The `text` rule: along a shortest path.
inline Direction steer_by_path(const Maze& maze, Tile from, Tile target) {
  const Distance* distances = maze.distances_from(target);
  return cheapest_way([&](Direction way) { return distances[maze.next(from, way)]; });
}

/// The `arcade` rule: as the crow flies, and never back.
inline Direction steer_by_sight(const Maze& maze, const Mover& ghost, Point target) {
  const Site& site = maze[ghost.tile];
  Ways ways = site.open.without(opposite(ghost.heading));
  if (site.ground == Ground::no_up) ways = ways.without(Direction::up);
  if (ways.empty()) return site.open.first();
  if (!ways.several()) return ways.first();
  return cheapest_way([&](Direction way) {
    return ways.has(way) ? squared_distance(maze[maze.next(ghost.tile, way)].at, target) : INT_MAX / 4;
  });
}

/// Where an unfrightened `text` ghost is heading, or `nowhere` if it wanders.
inline Tile aim_in_text(State& state, int number, const Sighting& seen) {
  const GhostName name = character_of(number);
  const Maze& maze = *state.maze;
  Ghost& ghost = state.ghosts[number];
  if (!ghost.clock.scatters()) {
    if (const auto chased = chase_target(name, maze[ghost.tile].at, seen, Preset::text)) {
      Tile target = maze.tile_at(*chased);
      if (name == pinky && (target == nowhere || target == ghost.tile)) target = maze.tile_at(seen.pac_man);
      return target == ghost.tile ? nowhere : target;
    }
  }
  const std::vector<Tile>& waypoints = maze.beats[number].waypoints;
  if (ghost.tile != waypoints[ghost.waypoint]) return waypoints[ghost.waypoint];
  if (++ghost.waypoint == std::ssize(waypoints)) ghost.waypoint = 0;
  return nowhere;
}

inline Direction choose_in_text(State& state, int number, const Sighting& seen) {
  const Ghost& ghost = state.ghosts[number];
  const Tile target = ghost.frightened ? nowhere : aim_in_text(state, number, seen);
  if (target == nowhere) return wander((*state.maze)[ghost.tile], ghost.heading, state.random);
  return steer_by_path(*state.maze, ghost.tile, target);
}

/// 1 or 2 while the ghost is Blinky as "Cruise Elroy", faster and never scattering; else 0.
inline int elroy_stage(const State& state, int number) {
  if (character_of(number) != blinky || state.pellets_left > state.tuning.elroy_pellets) return 0;
  if (state.died_on_this_level && state.ghosts[clyde].awaits_first_release) return 0;
  return 2 * state.pellets_left <= state.tuning.elroy_pellets ? 2 : 1;
}

inline int arcade_speed(const State& state, int number) {
  const Speeds& speeds = state.tuning.speeds;
  const Ghost& ghost = state.ghosts[number];
  if ((*state.maze)[ghost.tile].ground >= Ground::slow) return speeds.on_slow_tile;
  if (ghost.frightened) return speeds.frightened;
  const int stage = elroy_stage(state, number);
  return stage == 0 ? speeds.ghost : speeds.elroy[stage - 1];
}

inline Direction choose_in_arcade(State& state, int number, const Sighting& seen) {
  const Maze& maze = *state.maze;
  Ghost& ghost = state.ghosts[number];
  const Site& site = maze[ghost.tile];
  if (std::exchange(ghost.must_reverse, false) && site.open.has(opposite(ghost.heading)))
    return opposite(ghost.heading);
  if (ghost.frightened) return wander(site, ghost.heading, state.random);
  const Point corner = maze.beats[number].corner;
  if (state.clock.scatters() && elroy_stage(state, number) == 0) return steer_by_sight(maze, ghost, corner);
  return steer_by_sight(maze, ghost,
                        chase_target(character_of(number), site.at, seen, Preset::arcade).value_or(corner));
}

}  // namespace gparcade::pacman
