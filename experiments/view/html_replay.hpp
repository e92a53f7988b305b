#pragma once

#include <string>

#include "gp/play/arena.hpp"
#include "gp/program/program.hpp"

namespace gparcade {

/// A self-contained HTML fragment of under 1 MB that replays one episode, with play, pause, speed and a
/// slider. It is empty for a game without a picture, or with pictures too large for that.
std::string html_replay(const Arena& arena, Tree program, Seed seed);

}  // namespace gparcade
