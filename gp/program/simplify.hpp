#pragma once

#include "gp/program/program.hpp"

namespace gparcade {

/// A program that plays exactly the same, without the branches that cannot run, the tests whose arms are
/// equal, the registers that are never both written and read, and the arithmetic on constants.
Program simplify(Tree program, const Language& language);

}  // namespace gparcade
