#pragma once

#include "gp/program/reader.hpp"

namespace gparcade {

constexpr std::size_t max_functions = 256;

/// Reads a file that starts with `(program`. A function has the type of its body, and an argument has that of
/// the place where it is first used; one that is never used has its function's.
DefiningProgram read_definitions(const TextFile& file, const Language& language);

}  // namespace gparcade
