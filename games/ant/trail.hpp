#pragma once

#include <vector>

#include "games/grid/geometry.hpp"
#include "gp/support/text.hpp"

namespace gparcade::ant {

constexpr int max_trail_side = 1000;

struct Trail {
  grid::Extent extent;
  std::vector<int> food;  ///< Cells, in reading order.
  grid::Point start;
};

/// Reads a trail in ECJ's format: the width and height, then rows in which `#` is food.
Trail read_trail(const TextFile& file);
/// The trail in that format.
std::string trail_text(const Trail& trail);

}  // namespace gparcade::ant
