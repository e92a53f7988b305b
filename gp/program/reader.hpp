#pragma once

#include <optional>
#include <string>

#include "gp/program/program.hpp"
#include "gp/support/text.hpp"

namespace gparcade {

/// Reads the one program of a file, as an S-expression or as calls, and expands any defined functions.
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
  std::string remark;  ///< How another tool's names were read, where that may surprise.
};

/// As `read_program`, but it also keeps the defined functions.
ProgramForms read_program_forms(const TextFile& file, const Language& language);

/// Whether it starts as a program does, or is another tool's print-out of one.
bool looks_like_program(const TextFile& file);

/// The name in the comment `; game: NAME`, if the file has one before its program.
std::optional<std::string> game_named_in(const TextFile& file);

}  // namespace gparcade
