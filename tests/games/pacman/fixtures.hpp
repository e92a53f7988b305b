#pragma once

#include "games/pacman/house.hpp"
#include "games/pacman/pacman.hpp"
#include "games/shipped.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade::pacman {

inline constexpr Direction up = Direction::up;
inline constexpr Direction left = Direction::left;
inline constexpr Direction down = Direction::down;
inline constexpr Direction right = Direction::right;

/// Pac-Man starts at (7, 7). Every ghost comes out at (7, 3), which is a no-up tile.
inline constexpr auto yard =
    "%%%%%%%%%%%%%%%\n"
    "%P..R.......R.%\n"
    "%.%%%%%.%%%%%.%\n"
    "%...   ^   ...%\n"
    "%.%%%%%-%%%%%.%\n"
    "<~%%%HJxKL%%%~<\n"
    "%.%%%%%%%%%%%.%\n"
    "%o..   S   ..o%\n"
    "%%%%%%%.%%%%%%%\n"
    "%%%%%%%%%%%%%%%\n";

inline State game_on(const std::string& text, Preset preset = Preset::text, int level = 1) {
  return new_game(std::make_shared<const Maze>(TextFile{"maze.txt", text}), preset, 1, level);
}

inline State game_on_courtyard(Preset preset, int level = 1) {
  return game_on(test::game_with<PacMan>().level_source(0), preset, level);
}

inline void place(State& state, Point at, Direction heading = left) {
  state.pac_man = {state.maze->tile_at(at), heading, state.arcade() ? full_speed - 1 : 0};
}

/// Both `place` functions leave the mover with a step on the next tick.
inline Ghost& place(State& state, GhostName name, Point at, Direction heading = left) {
  return state.ghosts[name] = {{state.maze->tile_at(at), heading, state.arcade() ? full_speed - 1 : 0}};
}

inline void remove_ghosts(State& state) { state.ghosts.assign(squad_size, {}); }

inline void play(State& state, int ticks, Action action = keep_heading) {
  for (int tick = 0; tick < ticks; ++tick) play_tick(state, action);
}

}  // namespace gparcade::pacman
