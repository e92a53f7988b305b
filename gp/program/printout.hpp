#pragma once

#include <string_view>

#include "gp/support/text.hpp"

namespace gparcade {

/// The part of a file that holds its program.
struct ProgramText {
  std::string_view text;
  int first_line = 1;
  bool is_printout = false;  ///< More of another tool's report may follow the program.
};

/// The whole file or, in what ECJ, lil-gp, DEAP or snake-pit prints, from its last best tree on.
ProgramText program_text(const TextFile& file);

}  // namespace gparcade
