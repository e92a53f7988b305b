#pragma once

#include <climits>

#include "games/pacman/state.hpp"

// When ghosts go home, and when they come out.

namespace gparcade::pacman {

/// A value of `Ghost::leaves_at` that holds nobody back.
constexpr int at_once = INT_MAX;
/// Of an eaten ghost, under `arcade`.
constexpr int least_ticks_at_home = 10;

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

inline void release(State& state, int number) { state.ghosts[number] = {{state.maze->beats[number].exit}}; }

/// Puts the ghosts where each level and life begins.
inline void house_ghosts(State& state) {
  state.ghosts.assign(state.maze->beats.size(), {});
  for (int number = 0; number < state.ghost_count(); ++number) {
    const Beat& beat = state.maze->beats[number];
    if (!beat.present) continue;
    state.ghosts[number].awaits_first_release = true;
    state.ghosts[number].leaves_at = first_release_point(state, character_of(number));
    if (number == blinky || !beat.has_house) release(state, number);
  }
}

inline void send_home(State& state, int number) {
  Ghost& ghost = state.ghosts[number];
  const Beat& beat = state.maze->beats[number];
  const int way_home = state.maze->distance(ghost.tile, beat.exit);
  ghost = {};
  ghost.leaves_at = state.arcade() || !beat.has_house
                        ? at_once
                        : text_release_point(character_of(number), state.pellets_left);
  ghost.home_ticks = state.arcade() ? least_ticks_at_home + way_home : 0;
}

/// Keeps an `arcade` player from holding the ghosts at home by eating nothing.
inline void release_on_hunger(State& state) {
  if (state.hungry_ticks == 0 || state.hungry_ticks % state.tuning.hunger_ticks != 0) return;
  for (const GhostName name : ghost_names)
    if (state.ghosts[name].awaits_first_release) return release(state, name);
}

inline void release_due_ghosts(State& state) {
  if (state.arcade()) release_on_hunger(state);
  for (int number = 0; number < state.ghost_count(); ++number) {
    Ghost& ghost = state.ghosts[number];
    if (ghost.in_maze()) continue;
    if (ghost.home_ticks > 0) --ghost.home_ticks;
    if (ghost.home_ticks == 0 && state.pellets_left <= ghost.leaves_at) release(state, number);
  }
}

}  // namespace gparcade::pacman
