#pragma once

#include "gp/evolve/limits.hpp"
#include "gp/program/program.hpp"

namespace gparcade {

/// What every operator makes of a parent: the subtree at one position is replaced.
struct Edit {
  std::size_t position = 0;
  Tree replacement;
};

/// Appends the edited program to `nodes`, unless it would break the limits. Every child is made here.
bool apply(Tree parent, const Edit& edit, const Limits& limits, Program& nodes);

}  // namespace gparcade
