#pragma once

#include <array>
#include <cstdint>

namespace gparcade::grid {

enum class Direction : std::uint8_t { up, left, down, right };

inline constexpr std::array<Direction, 4> directions{Direction::up, Direction::left, Direction::down,
                                                     Direction::right};

constexpr int index_of(Direction direction) { return static_cast<int>(direction); }
constexpr Direction opposite(Direction direction) { return static_cast<Direction>(index_of(direction) ^ 2); }
constexpr Direction left_of(Direction heading) { return static_cast<Direction>((index_of(heading) + 1) & 3); }
constexpr Direction right_of(Direction heading) { return opposite(left_of(heading)); }
constexpr char letter_of(Direction direction) { return "ULDR"[index_of(direction)]; }

/// (0, 0) is the top left; y grows downward.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(int times, Point a) { return {times * a.x, times * a.y}; }
};

constexpr Point offset_of(Direction direction) {
  constexpr std::array<Point, 4> offsets{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
  return offsets[index_of(direction)];
}

constexpr int squared_distance(Point a, Point b) {
  const Point gap = a - b;
  return gap.x * gap.x + gap.y * gap.y;
}

/// A rectangle whose cells are numbered in reading order.
struct Extent {
  int width = 0;
  int height = 0;

  constexpr int cells() const { return width * height; }
  constexpr bool contains(Point at) const { return at.x >= 0 && at.x < width && at.y >= 0 && at.y < height; }
  constexpr bool on_edge(Point at) const {
    return at.x == 0 || at.y == 0 || at.x == width - 1 || at.y == height - 1;
  }
  constexpr int cell_at(Point at) const { return at.y * width + at.x; }
  constexpr Point point_of(int cell) const { return {cell % width, cell / width}; }
  /// What one step adds to a cell's number.
  constexpr int stride(Direction direction) const { return cell_at(offset_of(direction)); }
};

}  // namespace gparcade::grid
