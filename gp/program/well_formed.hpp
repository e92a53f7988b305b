#pragma once

#include "gp/program/program.hpp"

namespace gparcade {

/// Whether these nodes are a whole program: every size, height, type and literal is right.
/// It is safe on any nodes whose ids are in the language.
bool well_formed(Tree program, const Language& language);

}  // namespace gparcade
