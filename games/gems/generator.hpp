#pragma once

#include "games/gems/level.hpp"
#include "gp/support/random.hpp"

namespace gparcade::gems {

constexpr grid::Extent smallest_generated{12, 8};

/// A cave of dirt, boulders, gems, brick walls and dens of creatures. When it starts, everything is at rest
/// and there is a path to the exit and to more gems than it requires.
Level generate_level(grid::Extent extent, Seed seed);

}  // namespace gparcade::gems
