#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/grid/geometry.hpp"
#include "games/lettered.hpp"
#include "gp/program/moment.hpp"

namespace gparcade::grid {

// For creatures that steer from their own point of view. A heading is the index of a Direction, and a move is
// its number of quarter turns to the left. All this is plain arithmetic, so loops over it become vector code.

constexpr Action move_forward = 0, turn_left = 1, turn_right = 3;
inline constexpr std::array<Action, 3> moves{move_forward, turn_left, turn_right};

constexpr int heading_up = index_of(Direction::up), heading_left = index_of(Direction::left),
              heading_down = index_of(Direction::down), heading_right = index_of(Direction::right);

constexpr int turned(int heading, Action move) { return (heading + move) & 3; }

/// `bit != 0 ? one : zero` for a bit that is 0 or 1. A compiler may make a jump of `?:`, and that ends vector
/// code.
constexpr int pick(int bit, int one, int zero) { return zero ^ ((zero ^ one) & -bit); }
constexpr int is_level(int heading) { return heading & 1; }
constexpr int step_x(int heading) { return pick(is_level(heading), heading - 2, 0); }
constexpr int step_y(int heading) { return pick(is_level(heading), 0, heading - 1); }
/// Of two numbers, one for each axis, the one along a heading: negated if it leads up or left.
constexpr int along(int heading, int x, int y) {
  const int size = pick(is_level(heading), x, y);
  return pick(heading >> 1, size, -size);
}

/// How traces write moves.
using Steered = Lettered<'F', 'L', ' ', 'R'>;

}  // namespace gparcade::grid
