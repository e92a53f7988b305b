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

struct ProgramForms {
  Program expanded;
  std::optional<DefiningProgram> as_written;  ///< Only of a file that defines functions.
};

/// As `read_program`, but it also keeps the defined functions.
ProgramForms read_program_forms(const TextFile& file, const Language& language);

/// The name in the comment `; game: NAME`, if the file has one before its program.
std::optional<std::string> game_named_in(const TextFile& file);

}  // namespace gparcade
