#pragma once

#include <array>
#include <cstdint>

#include "games/runner/course/course.hpp"

namespace gparcade::runner {

// Lengths are in pixels. The origin is the top left corner of the view, and y grows downward.
constexpr int unit = 50;
constexpr int rows = 10;
constexpr int view_width = 1000;
constexpr int view_height = rows * unit;
constexpr int tick_milliseconds = 25;

constexpr int player_left = 45;
constexpr int player_width = 45;
constexpr int player_right = player_left + player_width;
constexpr int player_height = 32;
constexpr int start_y = 237;
constexpr int stride = 6;
constexpr int highest_y = 5;
constexpr int lowest_y = 468;

constexpr int portal_width = 6;
constexpr int fireball_width = 10;
constexpr int fireball_height = 26;
constexpr int ticks_per_trigger_unit = 25;

/// The view cut into horizontal strips, a bit for each: two to a row, since a fireball fills only the upper
/// part of its row. A collision is then a single `&`.
using Strips = std::uint32_t;

constexpr Strips out_of_bounds = Strips{1} << 2 * rows;
constexpr Strips fireball_strips(int row) { return Strips{1} << 2 * row; }
constexpr Strips row_strips(int row) { return Strips{3} << 2 * row; }
constexpr int strip_top(int strip) { return strip / 2 * unit + strip % 2 * fireball_height; }

/// The player moves in strides, so he has few heights. The first and the last are out of bounds.
constexpr int height_of(int y) { return y / stride; }
constexpr int y_of(int height) { return height * stride + start_y % stride; }
constexpr int height_count = height_of(lowest_y) + 1;

/// The strips that the player touches at each height.
constexpr auto body_strips = [] {
  std::array<Strips, height_count> bodies{};
  for (int height = 0; height < height_count; ++height) {
    const int y = y_of(height);
    if (y < highest_y || y > lowest_y) bodies[height] = out_of_bounds;
    for (int strip = 0; strip < 2 * rows; ++strip)
      if (y < strip_top(strip + 1) && y + player_height > strip_top(strip)) bodies[height] |= 1U << strip;
  }
  return bodies;
}();
static_assert((body_strips.front() & body_strips.back() & out_of_bounds) != 0);

/// The tick on which the goal of a stage is reached.
inline int stage_ticks(const Course& course, const CourseStage& stage) {
  return (course.width * unit - player_right) / stage.speed + 1;
}

/// The path of one copy of a fireball across the view.
struct Flight {
  int launch = 0;  ///< The stage's clock when the copy appears.
  int start = 0;   ///< Its left edge then.
  int speed = 0;   ///< Its own and the stage's together.

  Flight(const Fireball& fireball, const CourseStage& stage, int copy)
      : launch(copy * fireball.every * ticks_per_trigger_unit),
        start(fireball.repeats() ? view_width : fireball.x * unit / 2),
        speed(stage.speed + fireball.speed) {}

  int left(int clock) const { return start - speed * (clock - launch); }
  /// The first tick on which its left edge is below `x`.
  int passes(int x) const { return start < x ? launch : launch + (start - x) / speed + 1; }
};

/// How many copies of a fireball have appeared by this tick.
inline int copies_launched(const Fireball& fireball, int clock) {
  return fireball.repeats() ? clock / (fireball.every * ticks_per_trigger_unit) + 1 : 1;
}

}  // namespace gparcade::runner
