#pragma once

#include "games/pacman/rules.hpp"
#include "games/pacman/senses.hpp"

namespace gparcade::pacman {

/// The scripted baseline: to the nearest pellet over tiles that are clear of threats, or else away from them.
inline Action greedy_action(const State& state) {
  constexpr int berth = 3;
  const Maze& maze = *state.maze;
  const Senses senses(state);
  const auto safe_step = [&](int from, Direction way) {
    const Tile to = maze.next(from, way);
    return to != nowhere && senses.threat_distance(to) > berth ? to : grid::no_cell;
  };
  const auto has_pellet = [&](const grid::Reached& at) { return state.pellets[at.cell] != Pellet::none; };
  const auto pellet = grid::thread_search().find(maze.tile_count() + 1, senses.here(), safe_step, has_pellet);
  return go(pellet ? pellet->first_step : senses.way_from_threats());
}

}  // namespace gparcade::pacman
