#pragma once

#include <string>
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

/// Reads rows in which `#` is food and `S` the start: after the width and height, as ECJ has them, or
/// without, as DEAP has.
Trail read_trail(const TextFile& file);
/// With its width and height.
std::string trail_text(const Trail& trail);

}  // namespace gparcade::ant
