#pragma once

#include <optional>
#include <string>

#include "gp/program/program.hpp"
#include "gp/support/text.hpp"

namespace gparcade {

/// Reads the one S-expression of a `.gp` file, and expands any defined functions.
/// Any fault throws InputError with its line and column.
Program read_program(const TextFile& file, const Language& language);

/// A program with defined functions as it was written, in a language that has its functions too.
struct DefiningProgram {
  Language language;
  Program program;
};

/// Gives nothing for a file that defines no function.
std::optional<DefiningProgram> read_definitions(const TextFile& file, const Language& language);

/// The name in the comment `; game: NAME`, if the file has one before its program.
std::optional<std::string> game_named_in(const TextFile& file);

}  // namespace gparcade
