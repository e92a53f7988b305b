#pragma once

#include "games/runner/course/course.hpp"
#include "gp/support/random.hpp"

namespace gparcade::runner {

constexpr int easiest = 1;
constexpr int default_difficulty = 5;
constexpr int hardest = 10;

/// A course that can be won: three levels of gates, blocks and dead ends, each with a portal.
Course generate_course(Seed seed, int difficulty);

}  // namespace gparcade::runner
