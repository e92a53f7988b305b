#pragma once

#include "games/grid/steering.hpp"

namespace gparcade::snake {

/// The options, and the numbering of cells. Walls are cells too, two deep on each side, so that looking two
/// cells ahead needs no test of bounds. The two walls between one row and the next serve both.
struct Board {
  int width = 20;
  int height = 11;
  int start_length = 9;
  int patience = 300;

  int area() const { return width * height; }
  int stride() const { return width + 2; }
  int cells() const { return (height + 4) * stride(); }
  int cell_at(grid::Point at) const { return (at.y + 2) * stride() + at.x + 1; }
  grid::Point point_of(int cell) const { return {cell % stride() - 1, cell / stride() - 2}; }

  /// What a step adds to a cell's number.
  int step(int heading) const { return grid::along(heading, 1, stride()); }
};

}  // namespace gparcade::snake
