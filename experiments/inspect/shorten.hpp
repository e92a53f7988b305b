#pragma once

#include "gp/program/program.hpp"

namespace gparcade {

/// All that `simplify` does, and more that would cost too much in evolution: a branch gives way to any arm
/// below it that acts the same wherever the branch can run. Play never changes.
Program shorten(Tree program, const Language& language);

}  // namespace gparcade
