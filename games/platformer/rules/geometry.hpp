#pragma once

#include "games/platformer/rules/lanes.hpp"

namespace gparcade::platformer {

constexpr int tile_size = 16;
constexpr int min_columns = 2;
constexpr int max_columns = 4096;
constexpr int min_rows = 14;
constexpr int max_rows = 16;
constexpr float screen_width = 320;

/// Rounds towards zero, as MarioAI does, so cell 0 is twice as wide as the others.
template <class Real>
[[gnu::always_inline]] constexpr Whole<Real> cell(Real pixels) {
  return to_whole(pixels / float{tile_size});
}

struct Cell {
  int column = 0;
  int row = 0;

  bool operator==(const Cell&) const = default;
};

/// Of a level. The default is MarioAI's, which generated levels have.
struct Size {
  int columns = 256;
  int rows = 15;

  constexpr float width() const { return static_cast<float>(columns * tile_size); }
  constexpr float height() const { return static_cast<float>(rows * tile_size); }
  constexpr bool contains(Cell place) const {
    return place.column >= 0 && place.column < columns && place.row >= 0 && place.row < rows;
  }
  /// Column by column, each from the top.
  template <class Visit>
  void for_each_cell(Visit visit) const {
    for (int column = 0; column < columns; ++column)
      for (int row = 0; row < rows; ++row) visit(Cell{column, row});
  }
};

/// Anything that moves. Its position is the middle of its feet, in pixels, and y grows downwards.
/// The order of every float operation on it is part of the rules.
template <class Real>
struct BasicBody {
  Real x{};
  Real y{};
  Real vx{};
  Real vy{};
  Real from_x{};  ///< Where its latest update began.
  Real from_y{};
  Real facing = Real{} + 1;  ///< 1 is right, -1 left, and 0 a shell at rest.
  Flag<Real> grounded{};

  Cell own_cell() const { return {cell(x), cell(y)}; }
  [[gnu::always_inline]] void begin_update() {
    from_x = x;
    from_y = y;
  }
};
using Body = BasicBody<float>;

}  // namespace gparcade::platformer
