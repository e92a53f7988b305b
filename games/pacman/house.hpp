#pragma once

#include <climits>

#include "games/pacman/state.hpp"

// When ghosts go home, and when they come out.

namespace gparcade::pacman {

/// A value of `Ghost::leaves_at` that holds nobody back.
constexpr int at_once = INT_MAX;

inline int text_release_point(GhostName name, int pellets_left) {
  if (name == inky) return pellets_left - 30;
  if (name == clyde) return (2 * pellets_left - 1) / 3;  // The most that is under two thirds.
  return at_once;
}

inline int first_release_point(const State& state, GhostName name) {
  if (!state.arcade()) return text_release_point(name, state.pellets_left);
  using Waits = std::array<int, 4>;
  constexpr std::array<Waits, 3> by_level{{{0, 0, 30, 90}, {0, 0, 0, 50}, {0, 0, 0, 0}}};
  constexpr Waits after_death{0, 7, 17, 32};
  return state.pellets_left -
         (state.died_on_this_level ? after_death : by_level[std::min(state.level, 3) - 1])[name];
}

inline void release(State& state, GhostName name) { state.ghosts[name] = {{state.maze->beats[name].exit}}; }

/// Puts the ghosts where each level and life begins.
inline void house_ghosts(State& state) {
  state.ghosts = {};
  for (const GhostName name : ghost_names) {
    if (!state.maze->beats[name].present) continue;
    state.ghosts[name].awaits_first_release = true;
    state.ghosts[name].leaves_at = first_release_point(state, name);
    if (name == blinky) release(state, name);
  }
}

inline void send_home(State& state, GhostName name) {
  Ghost& ghost = state.ghosts[name];
  const int way_home = state.maze->distance(ghost.tile, state.maze->beats[name].exit);
  ghost = {};
  ghost.leaves_at = state.arcade() ? at_once : text_release_point(name, state.pellets_left);
  ghost.home_ticks = state.arcade() ? 10 + way_home : 0;
}

/// Keeps an `arcade` player from holding the ghosts at home by eating nothing.
inline void release_on_hunger(State& state) {
  if (state.hungry_ticks == 0 || state.hungry_ticks % state.tuning.hunger_ticks != 0) return;
  for (const GhostName name : ghost_names)
    if (state.ghosts[name].awaits_first_release) return release(state, name);
}

inline void release_due_ghosts(State& state) {
  if (state.arcade()) release_on_hunger(state);
  for (const GhostName name : ghost_names) {
    Ghost& ghost = state.ghosts[name];
    if (ghost.in_maze()) continue;
    if (ghost.home_ticks > 0) --ghost.home_ticks;
    if (ghost.home_ticks == 0 && state.pellets_left <= ghost.leaves_at) release(state, name);
  }
}

}  // namespace gparcade::pacman
