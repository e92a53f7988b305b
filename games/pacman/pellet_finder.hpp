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
    return detour_after<3>(state, first, first.length, blocked);
  }

 private:
  /// The best of `best` and the routes that have come to the end of `last` in `steps`. After `turns` more
  /// corridors, a route must go straight to its junction's nearest pellet.
  template <int turns>
  int detour_after(const State& state, const Corridor& last, int steps, int best) {
    const Maze& maze = *state.maze;
    const Senses senses(state);
    const Tile pellet = nearest(state, last.end);
    const int direct = maze.distance(last.end, pellet);
    if (steps + direct >= best) return best;
    const bool doubles_back =
        maze.distance(last.end, senses.here()) + maze.distance(senses.here(), pellet) == direct;
    if (!doubles_back && senses.is_clear(last.end, pellet, direct)) return steps + direct;
    if constexpr (turns > 0) {
      for (Ways ways = last.onward; !ways.empty(); ways = ways.without(ways.first())) {
        const Corridor& next = maze.corridor(last.end, ways.first());
        if (!senses.is_clear(last.end, next.end, next.length)) continue;
        const int within = steps_to_pellet(state, next);
        best = within > 0 ? std::min(best, steps + within)
                          : detour_after<turns - 1>(state, next, steps + next.length, best);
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

  Tile nearest(const State& state, Tile from) {
    if (level_ != state.level) {
      level_ = state.level;
      nearest_.assign(state.pellets.size(), nowhere);
    }
    if (state.pellets[nearest_[from]] == Pellet::none) nearest_[from] = scan(state, from);
    return nearest_[from];
  }

  /// Two passes without a branch, which compile to vector instructions.
  static Tile scan(const State& state, Tile from) {
    const Distance* distances = state.maze->distances_from(from);
    const auto steps_to = [&](int tile) -> Distance {
      return distances[tile] | (state.pellets[tile] == Pellet::none ? endless : 0);
    };
    const auto count = static_cast<std::int16_t>(in_whole_vectors(state.pellets.size()));
    Distance least = endless;
    for (std::int16_t tile = 0; tile < count; ++tile) least = std::min(least, steps_to(tile));
    std::int16_t found = nowhere;
    for (std::int16_t tile = 0; tile < count; ++tile)
      found = std::max<std::int16_t>(found, tile * (steps_to(tile) == least));
    return found;
  }

  int level_ = 0;
  std::vector<Tile> nearest_;
};

}  // namespace gparcade::pacman
