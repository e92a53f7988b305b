#pragma once

#include <algorithm>

#include "games/pacman/senses.hpp"

namespace gparcade::pacman {

/// Finds ways to pellets a corridor at a time. It remembers each junction's nearest pellet, which stays the
/// nearest until it is eaten or the maze is refilled.
class PelletFinder {
 public:
  /// What `detour` gives where threats block every way. It is not `far`, which would swamp all else in a sum.
  static constexpr int blocked = 99;

  /// Steps to a pellet by a route that starts this way, never turns back, and keeps clear of threats.
  int detour(const State& state, Direction way) {
    const Senses senses(state);
    const Corridor& first = state.maze->corridor(senses.here(), way);
    if (const int steps = steps_to_pellet(state, first); steps > 0)
      return senses.lead_at(state.maze->tiles_of(first)[steps - 1]) > 0 ? steps : blocked;
    if (senses.junction_lead(way) <= 0) return blocked;
    if (level_ != state.level) {
      level_ = state.level;
      eaten_around_.assign(state.pellets.size(), 0);
    }
    return detour_after<3>(state, senses, first, first.length, blocked);
  }

 private:
  /// The best of `best` and the routes that have come to the end of `last` in `steps`. After `turns` more
  /// corridors, a route must go straight to its junction's nearest pellet.
  template <int turns>
  int detour_after(const State& state, const Senses& senses, const Corridor& last, int steps, int best) {
    const Maze& maze = *state.maze;
    const Tile pellet = nearest(state, last.end);
    const int direct = maze.distance(last.end, pellet);
    if (steps + direct >= best) return best;
    const bool doubles_back = senses.distance_to(last.end) + senses.distance_to(pellet) == direct;
    if (!doubles_back && senses.is_clear(last.end, pellet, direct)) return steps + direct;
    if constexpr (turns > 0) {
      for (Ways ways = last.onward; !ways.empty(); ways = ways.without(ways.first())) {
        const Corridor& next = maze.corridor(last.end, ways.first());
        if (!senses.is_clear(last.end, next.end, next.length)) continue;
        const int within = steps_to_pellet(state, next);
        best = within > 0 ? std::min(best, steps + within)
                          : detour_after<turns - 1>(state, senses, next, steps + next.length, best);
      }
    }
    return best;
  }

  /// 0 if the corridor has none.
  static int steps_to_pellet(const State& state, const Corridor& corridor) {
    int steps = 0;
    for (const Tile tile : state.maze->tiles_of(corridor))
      if (++steps; state.pellets[tile] != Pellet::none) return steps;
    return 0;
  }

  Tile nearest(const State& state, Tile end) {
    const Tile* const around = state.maze->pellets_around(end);
    Tile eaten = eaten_around_[end];
    while (state.pellets[around[eaten]] == Pellet::none && around[eaten] != nowhere) ++eaten;
    eaten_around_[end] = eaten;
    return around[eaten];
  }

  int level_ = 0;
  std::vector<Tile> eaten_around_;  ///< For each tile, how many of its `pellets_around` are known to be gone.
};

}  // namespace gparcade::pacman
