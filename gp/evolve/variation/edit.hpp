#pragma once

#include <initializer_list>

#include "gp/evolve/population/limits.hpp"
#include "gp/program/program.hpp"

namespace gparcade {

/// What most operators make of a parent: one of its subtrees is replaced.
struct Edit {
  const Node* cut = nullptr;
  Tree replacement;
};

/// Appends the edited program to `nodes`, unless it would break the limits. Every child is made here.
bool apply(Tree parent, const Edit& edit, const Limits& limits, Program& nodes);

/// A copy of the program with each of these edits. No cut may lie within another.
Program edited(Tree program, std::initializer_list<Edit> edits);
Program edited(Tree program, std::span<const Edit> edits);

}  // namespace gparcade
