#pragma once

#include <string>
#include <string_view>

#include "gp/program/program.hpp"

namespace gparcade {

/// A C++17 source file that plays as the program does and needs only the standard library. It defines
/// `GamePlayer::Controller`, with the game's name for `Game`, and lists what it asks of its user's sensors.
std::string as_cpp(Tree program, const Language& language, std::string_view game);

}  // namespace gparcade
