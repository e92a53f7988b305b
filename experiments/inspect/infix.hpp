#pragma once

#include <string>

#include "gp/program/program.hpp"

namespace gparcade {

/// The program as people write it: numbers and conditions as formulas, and actions as indented lines.
/// Brackets keep the tree's order of operations.
std::string as_infix(Tree program, const Language& language);

}  // namespace gparcade
