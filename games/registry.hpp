#pragma once

#include <vector>

#include "gp/play/entry.hpp"

namespace gparcade {

/// The games that GPARCADE_GAMES lists in the top CMakeLists.txt. Each defines `NAME::entry()`.
std::vector<GameEntry> built_in_games();

}  // namespace gparcade
