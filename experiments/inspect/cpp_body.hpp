#pragma once

#include <string>

#include "gp/program/program.hpp"

namespace gparcade {

/// A program as C++ statements that mirror its tree, and the state that they need between ticks.
struct CppBody {
  std::string statements;
  int resume_points = 0;  ///< The labels `resume_1` and up.
  int repeats = 0;        ///< The elements of `rounds_`.
  int registers = 0;      ///< Those of `registers_`.
};

CppBody cpp_body_of(Tree program, const Language& language);

}  // namespace gparcade
