#pragma once

#include <span>
#include <vector>

#include "games/runner/course/geometry.hpp"

namespace gparcade::runner {

/// The strips that a stage's walls fill in each column, the goal's included.
std::vector<Strips> wall_columns(const Course& course, const CourseStage& stage);

/// What passes through the player's column on each tick of a stage. Nothing that he does moves a hazard, so
/// it is worked out once, and a tick costs the same however much the stage holds.
class Timeline {
 public:
  struct NextFireball {
    std::int16_t left = 0;
    std::uint8_t row = 0;
    std::uint8_t speed = 0;  ///< 0 if none is in view.
  };

  Timeline(const Course& course, const CourseStage& laid_out);

  /// The strips in which the player dies on this tick.
  Strips deadly(int clock) const { return ticks_[clock].deadly; }
  /// The part of `deadly` that is due to walls.
  Strips walls_beside(int clock) const {
    return walls_[column_at(clock, player_left)] | walls_[column_at(clock, player_right - 1)];
  }
  /// The column under the view's pixel `x`.
  int column_at(int clock, int x) const { return (speed * clock + x) / unit; }
  /// The player and a portal are together one unit wide, so he can touch the portals of just this column.
  int portal_column(int clock) const { return column_at(clock, player_right - 1); }
  /// The portals of one column, in the order of the file.
  std::span<const Portal> portals_in(int column) const {
    return {portals_.data() + first_portal_[column], portals_.data() + first_portal_[column + 1]};
  }
  std::span<const Portal> portals_from(int column) const {
    return std::span(portals_).subspan(first_portal_[column]);
  }

  Strips walls_in(int column) const { return walls_[column]; }
  /// The first column with a wall from this one on, or `no_column`.
  int next_wall(int column) const { return next_wall_[column]; }
  /// Of the fireballs in view that have not passed the player, the one that reaches his column first.
  NextFireball next_fireball(int clock) const { return ticks_[clock].fireball; }

  std::size_t bytes() const {
    return ticks_.size() * sizeof(Tick) + walls_.size() * 3 * sizeof(int) + portals_.size() * sizeof(Portal);
  }

  static constexpr int no_column = 1'000'000;

  const CourseStage& stage;
  const int speed;
  const int length;  ///< The tick on which the goal is reached.

 private:
  struct Tick {
    Strips deadly = 0;
    NextFireball fireball;
  };

  void add_flight(const Flight& flight, int row);
  void index_columns();

  std::vector<Tick> ticks_;
  std::vector<Strips> walls_;
  std::vector<int> next_wall_;
  std::vector<Portal> portals_;  ///< By column.
  std::vector<int> first_portal_;
};

}  // namespace gparcade::runner
