#pragma once

#include <string>

#include "gp/play/arena.hpp"

namespace gparcade {

/// A stand-alone Python module that plays as the program does. The program defines no functions.
std::string as_python(Tree program, const Arena& arena);

/// Any text as a literal.
std::string python_string(std::string_view text);

}  // namespace gparcade
