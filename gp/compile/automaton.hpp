#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gp/program/program.hpp"
#include "gp/support/hash.hpp"

namespace gparcade {

/// A program that uses only packed readings and fixed moves, as a table:
/// (where it resumes, readings) -> (its move, where it resumes next).
struct Automaton {
  std::vector<std::uint16_t> table;

  /// Equal for programs that differ only in code that cannot run.
  Hash fingerprint() const { return hash_of(table); }
};

/// Gives nothing for a program that needs more than a table.
std::optional<Automaton> compile_automaton(Tree program, const Language& language);

}  // namespace gparcade
