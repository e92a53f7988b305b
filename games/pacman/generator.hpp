#pragma once

#include "games/grid/geometry.hpp"
#include "gp/support/random.hpp"
#include "gp/support/text.hpp"

namespace gparcade::pacman {

constexpr int min_generated_side = 18;
constexpr int max_generated_side = 60;

/// A maze file in the classic style: mirrored, without dead ends, with a central house, four energizers and
/// side tunnels. The width is rounded down to a multiple of 6, and the height to one of 3.
TextFile generate_maze(Seed seed, grid::Extent size);

}  // namespace gparcade::pacman
