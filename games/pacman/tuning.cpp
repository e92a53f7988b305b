#include "games/pacman/tuning.hpp"

#include <algorithm>

namespace gparcade::pacman {
namespace {

constexpr int ticks_per_second = 10;

constexpr std::array fright_seconds{6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0};
constexpr std::array elroy_pellets{20, 30, 40, 40, 40,  50,  50,  50,  60, 60,
                                   60, 80, 80, 80, 100, 100, 100, 100, 120};
constexpr std::array fruit_points{100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000};

/// The last entry holds for all later levels.
template <std::size_t size>
int at_level(const std::array<int, size>& table, int level) {
  return table[std::min<std::size_t>(level, size) - 1];
}

Speeds speeds_of(int level) {
  if (level == 1) return {{80, 71}, {90, 79}, 75, 50, 40, {80, 85}};
  if (level < 5) return {{90, 79}, {95, 83}, 85, 55, 45, {90, 95}};
  if (level < 21) return {{100, 87}, {100, 87}, 95, 60, 50, {100, 100}};
  return {{90, 79}, {}, 95, {}, 50, {100, 100}};  // Nobody is frightened any more.
}

Schedule schedule_of(int level) {
  if (level == 1) return {70, 200, 70, 200, 50, 200, 50};
  if (level < 5) return {70, 200, 70, 200, 50, 10330, 1};
  return {50, 200, 50, 200, 50, 10370, 1};
}

}  // namespace

Tuning tuning_of(Preset preset, int level) {
  if (preset == Preset::text)
    return {.schedule = {42, 50, 42, 50, 33, 50, 33}, .fright_ticks = 25, .energizer_points = 10};
  return {.speeds = speeds_of(level),
          .schedule = schedule_of(level),
          .fright_ticks = at_level(fright_seconds, level) * ticks_per_second,
          .energizer_points = 50,
          .fruit_points = at_level(fruit_points, level),
          .elroy_pellets = at_level(elroy_pellets, level),
          .hunger_ticks = level < 5 ? 40 : 30};
}

}  // namespace gparcade::pacman
