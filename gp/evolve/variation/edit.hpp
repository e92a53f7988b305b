#pragma once

#include "gp/evolve/population/limits.hpp"
#include "gp/program/program.hpp"

namespace gparcade {

/// What every operator makes of a parent: one of its subtrees is replaced.
struct Edit {
  const Node* cut = nullptr;
  Tree replacement;
};

/// Appends the edited program to `nodes`, unless it would break the limits. Every child is made here.
bool apply(Tree parent, const Edit& edit, const Limits& limits, Program& nodes);

}  // namespace gparcade
