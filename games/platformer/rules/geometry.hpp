#pragma once

namespace gparcade::platformer {

constexpr int tile_size = 16;
constexpr int min_columns = 2;
constexpr int max_columns = 4096;
constexpr int min_rows = 14;
constexpr int max_rows = 16;
constexpr float screen_width = 320;

/// Rounds towards zero, as MarioAI does, so cell 0 is twice as wide as the others.
constexpr int cell(float pixels) { return static_cast<int>(pixels / tile_size); }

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
struct Body {
  float x = 0;
  float y = 0;
  float vx = 0;
  float vy = 0;
  float from_x = 0;  ///< Where its latest update began.
  float from_y = 0;
  float facing = 1;  ///< 1 is right, -1 left, and 0 a shell at rest.
  bool grounded = false;

  Cell own_cell() const { return {cell(x), cell(y)}; }
  void begin_update() {
    from_x = x;
    from_y = y;
  }
};

}  // namespace gparcade::platformer
