#pragma once

#include <array>
#include <cstdint>

namespace gparcade::pacman {

enum class Preset : std::uint8_t { text, arcade };

/// The speed of one step a tick, and so the credit that a step costs.
constexpr int full_speed = 100;

/// The ticks of scatter, chase, scatter and so on. The chase after them lasts for good.
using Schedule = std::array<int, 7>;

struct PacManSpeeds {
  int plain = full_speed;
  int eating = full_speed;
};

struct Speeds {
  PacManSpeeds pac_man;
  PacManSpeeds pac_man_in_fright;
  int ghost = full_speed;
  int frightened = full_speed;
  int on_slow_tile = full_speed;
  std::array<int, 2> elroy{};
};

/// The numbers that depend on the preset and the level.
struct Tuning {
  Speeds speeds;
  Schedule schedule{};
  int fright_ticks = 0;
  int energizer_points = 0;
  int fruit_points = 0;
  int elroy_pellets = 0;  ///< Blinky speeds up with this many left, and again with half as many.
  int hunger_ticks = 0;   ///< This long without a pellet brings a ghost out.
};

/// Levels count from 1.
Tuning tuning_of(Preset preset, int level);

}  // namespace gparcade::pacman
