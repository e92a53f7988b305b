#pragma once

#include "experiments/view/screen.hpp"
#include "gp/game/outcome.hpp"

namespace gparcade::view {

std::string key_name(char key);

/// The score, the game's gauges and the time.
TextLine status_line(const Outcome& outcome, const Picture& picture, double ticks_per_second);

TextLines start_notice(const Controls& controls, bool latches);
TextLines end_notice(const Outcome& outcome, bool can_be_won, double ticks_per_second);
TextLines help_notice(const Controls& controls, bool latches, bool can_take_over);

}  // namespace gparcade::view
