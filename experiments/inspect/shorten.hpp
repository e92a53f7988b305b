#pragma once

#include "gp/program/program.hpp"

namespace gparcade {

/// All that `simplify` does, and more that would cost too much in evolution: a branch gives way to any arm
/// below it that acts the same wherever the branch can run, and tests of packed readings are asked in the
/// order that takes fewest nodes. Play never changes.
Program shorten(Tree program, const Language& language);

}  // namespace gparcade
