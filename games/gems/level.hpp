#pragma once

#include <string>
#include <vector>

#include "games/gems/cell.hpp"
#include "gp/support/text.hpp"

namespace gparcade::gems {

constexpr int max_side = 512;
constexpr int max_ticks = 1'000'000;

/// A cave as its file gives it. It has exactly one agent.
struct Level {
  grid::Extent extent;
  int tick_limit = 0;
  int gems_required = 0;
  std::vector<Cell> cells;  ///< In reading order.

  Cell& operator[](grid::Point at) { return cells[extent.cell_at(at)]; }
  int count(Kinds kinds) const;
};

/// Throws InputError with the line and the cause of the first fault.
Level read_level(const TextFile& file);
std::string write_level(const Level& level);
/// One line: the size, the goal and what the cave holds.
std::string describe(const Level& level);

}  // namespace gparcade::gems
