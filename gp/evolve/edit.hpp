#pragma once

#include <optional>

#include "gp/evolve/limits.hpp"
#include "gp/evolve/population.hpp"

namespace gparcade {

/// What every operator makes of a parent: the subtree at one position is replaced.
struct Edit {
  std::size_t position = 0;
  Tree replacement;
};

/// Puts the edited program on the shelf, unless it would break the limits. Every child is made here.
std::optional<Tree> apply(Tree parent, const Edit& edit, const Limits& limits, Shelf& shelf);

}  // namespace gparcade
