#pragma once

#include <string>

#include "gp/program/program.hpp"

namespace gparcade {

/// The methods of the exported Controller that are the program's own. `program` yields the actions of one
/// pass.
std::string python_methods_of(Tree program, const Language& language);

}  // namespace gparcade
