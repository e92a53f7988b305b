#pragma once

#include <string>
#include <vector>

#include "gp/program/program.hpp"

namespace gparcade {

struct PrimitiveCount {
  std::string name;
  int count = 0;
};

/// The primitives that a program uses, the most frequent first. Parameters count as `parameter`, so that the
/// counts add up to the program's size.
std::vector<PrimitiveCount> census_of(Tree program, const Language& language);

}  // namespace gparcade
