#pragma once

#include <optional>
#include <string>

#include "gp/play/arena.hpp"
#include "gp/program/program.hpp"

namespace gparcade {

struct HtmlReplay {
  std::string markup;    ///< Self-contained, and under 1 MB.
  Outcome outcome;       ///< At its last frame.
  bool is_whole = true;  ///< A very long episode is cut short.
};

/// Replays one episode, with play, pause, speed and a slider. Nothing for a game without a picture, or with
/// pictures that are too large.
std::optional<HtmlReplay> html_replay(const Arena& arena, Tree program, Seed seed);

}  // namespace gparcade
