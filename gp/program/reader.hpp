#pragma once

#include <optional>
#include <string>

#include "gp/program/program.hpp"
#include "gp/support/text.hpp"

namespace gparcade {

/// Reads the one S-expression of a `.gp` file. Any fault throws InputError with its line and column.
Program read_program(const TextFile& file, const Language& language);

/// The name in the comment `; game: NAME`, if the file has one before its program.
std::optional<std::string> game_named_in(const TextFile& file);

}  // namespace gparcade
