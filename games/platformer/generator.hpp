#pragma once

#include "games/platformer/rules/level.hpp"
#include "gp/support/random.hpp"

namespace gparcade::platformer {

/// A level from the same distribution as MarioAI's. As there, nothing ensures that it can be won.
Level generate_level(int difficulty, Random& random);

}  // namespace gparcade::platformer
