#pragma once

#include "gp/game/controls.hpp"
#include "gp/play/arena.hpp"

// A game that declares no keys is played in turns, with a digit for each of its fixed actions. If its actions
// are real numbers, each has two keys, for the two ends of its range.

namespace gparcade::view {

Controls controls_of(const Arena& arena);
AnyAction action_of(const Pad& pad, const Session& session, const Language& language);

}  // namespace gparcade::view
