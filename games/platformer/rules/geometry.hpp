#pragma once

namespace gparcade::platformer {

constexpr int tile_size = 16;
constexpr int level_columns = 256;
constexpr int level_rows = 15;
constexpr float level_width = level_columns * tile_size;
constexpr float screen_width = 320;

/// Rounds towards zero, as MarioAI does, so cell 0 is twice as wide as the others.
constexpr int cell(float pixels) { return static_cast<int>(pixels / tile_size); }

struct Cell {
  int column = 0;
  int row = 0;

  constexpr bool in_level() const {
    return column >= 0 && column < level_columns && row >= 0 && row < level_rows;
  }
  bool operator==(const Cell&) const = default;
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
