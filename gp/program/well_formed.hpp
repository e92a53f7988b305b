#pragma once

#include "gp/program/program.hpp"

namespace gparcade {

/// Whether these nodes are a whole program: every size, height, type and literal is right.
/// It is safe on any nodes.
bool well_formed(Tree program, const Language& language);

/// The same for one branch of a program, whose calls are not followed.
bool well_formed_part(Tree part, Type type, const Language& language);

}  // namespace gparcade
