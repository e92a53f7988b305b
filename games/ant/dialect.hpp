#pragma once

#include "gp/program/dialect.hpp"

namespace gparcade::ant {

/// The ant's primitives as Koza's Lisp, ECJ, lil-gp and DEAP name them.
Dialect other_tools_names();

}  // namespace gparcade::ant
