#pragma once

#include <string>
#include <string_view>

#include "gp/program/program.hpp"

namespace gparcade {

/// A node's name with its parameters, or a constant's value: `repeat 3`, `0.5`.
std::string label_of(const Node& node, const Language& language);

/// The S-expression on one line. The reader gives back the same program, bit for bit.
std::string one_line(Tree program, const Language& language);

/// The same, with any expression that is too long for a line broken and indented.
std::string indented(Tree program, const Language& language);

/// The text of a `.gp` file.
std::string program_file(Tree program, const Language& language, std::string_view game);

}  // namespace gparcade
