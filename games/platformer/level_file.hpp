#pragma once

#include <string>

#include "games/platformer/rules/level.hpp"
#include "gp/support/text.hpp"

namespace gparcade::platformer {

/// Reads our own form, or a Mario text level. Throws InputError with the line of the first fault.
Level read_level(const TextFile& file);
std::string write_level(const Level& level);

}  // namespace gparcade::platformer
