#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "games/pacman/maze.hpp"
#include "games/pacman/tuning.hpp"
#include "gp/support/random.hpp"

namespace gparcade::pacman {

/// Where the ghosts are in a Schedule.
struct ModeClock {
  int phase = 0;
  int elapsed = 0;

  bool scatters() const { return phase % 2 == 0; }
  /// True if the mode has changed.
  bool advance(const Schedule& schedule) {
    if (phase == std::ssize(schedule) || ++elapsed < schedule[phase]) return false;
    *this = {phase + 1, 0};
    return true;
  }
};

struct Mover {
  Tile tile = nowhere;
  Direction heading = Direction::left;
  int credit = 0;

  bool has_step(int speed) const { return credit + speed >= full_speed; }
  /// Takes a turn's credit; true if it has paid for a step.
  bool earn_step(int speed) {
    const bool steps = has_step(speed);
    credit += speed - full_speed * int{steps};
    return steps;
  }
};

/// A ghost at home, or absent, is `nowhere`.
struct Ghost : Mover {
  bool frightened = false;
  bool must_reverse = false;
  bool awaits_first_release = false;
  int leaves_at = -1;  ///< It stays at home while more pellets than this are left,
  int home_ticks = 0;  ///< and for this long.
  int waypoint = 0;
  ModeClock clock;  ///< `text` only.

  bool in_maze() const { return tile != nowhere; }
};

enum class Status : std::uint8_t { playing, won, lost, timed_out };

struct State {
  std::shared_ptr<const Maze> maze;
  Preset preset = Preset::text;
  Tuning tuning;
  Random random;

  Mover pac_man;
  std::vector<Ghost> ghosts;    ///< In whole squads.
  std::vector<Pellet> pellets;  ///< By tile.
  int pellets_left = 0;
  ModeClock clock;  ///< `arcade` only.
  int fright_ticks = 0;
  int fruit_ticks = 0;                ///< The fruit lies on the start tile while this is above 0.
  int hungry_ticks = 0;               ///< Since the latest pellet, or the start of this life.
  int ghost_points = 0;               ///< For the next ghost eaten.
  bool eating = false;                ///< Pac-Man's latest step ate a pellet.
  std::optional<Direction> coasting;  ///< Where he goes next, whatever is asked: see `game.coast`.
  bool died_on_this_level = false;

  Status status = Status::playing;
  GhostName killer = blinky;  ///< Of the latest life that was lost.
  int level = 1;
  int lives = 1;
  int score = 0;
  int ticks = 0;
  int pellets_eaten = 0;  ///< On all levels, as are the rest.
  int energizers_eaten = 0;
  int ghosts_eaten = 0;
  int fruit_eaten = 0;
  int deaths = 0;

  int ghost_count() const { return static_cast<int>(ghosts.size()); }
  bool arcade() const { return preset == Preset::arcade; }
  Point point_of(const Mover& mover) const { return (*maze)[mover.tile].at; }
  /// A ghost at home is on its home tile.
  Point point_of(int ghost) const {
    return ghosts[ghost].in_maze() ? point_of(ghosts[ghost]) : maze->beats[ghost].home;
  }
};

}  // namespace gparcade::pacman
