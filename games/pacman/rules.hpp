#pragma once

#include "games/pacman/state.hpp"
#include "gp/program/moment.hpp"

namespace gparcade::pacman {

constexpr Action keep_heading = 0;
constexpr Action go(Direction way) { return 1 + index_of(way); }
constexpr Direction way_of(Action action) { return static_cast<Direction>(action - 1); }

State new_game(std::shared_ptr<const Maze> maze, Preset preset, Seed seed, int level = 1);

inline int pac_man_speed(const State& state) {
  const Speeds& all = state.tuning.speeds;
  const PacManSpeeds& speeds = state.fright_ticks > 0 ? all.pac_man_in_fright : all.pac_man;
  return state.eating ? speeds.eating : speeds.plain;
}

/// The action counts only if Pac-Man has a step on this tick.
void play_tick(State& state, Action action);

}  // namespace gparcade::pacman
