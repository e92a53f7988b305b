#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gp/program/program.hpp"

// Defined functions. A program that has them is one tree: its root, of the kind Op::program, holds each
// function's body and then the main expression. A function may call only those before it, so calls can always
// be expanded.

namespace gparcade {

/// The primitive that calls the function numbered `index`.
Primitive call_primitive(std::string name, int index, Type type, std::vector<Slot> arguments);
/// The primitive that stands for a function's argument numbered `index`.
Primitive argument_primitive(std::string name, int index, Type type);
/// The root of programs that define these functions.
Primitive program_primitive(const std::vector<PrimitiveId>& calls, const Language& language);

inline bool has_functions(Tree program, const Language& language) {
  return language[program.front().primitive].op == Op::program;
}

/// The main expression with each call replaced by its body. An argument runs wherever the body names it.
/// Gives nothing if that would take more than `most_nodes`, or be too deep.
std::optional<Program> expand(Tree program, const Language& language,
                              std::size_t most_nodes = max_program_nodes);

}  // namespace gparcade
