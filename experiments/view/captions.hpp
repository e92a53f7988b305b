#pragma once

#include "experiments/view/screen.hpp"
#include "gp/play/arena.hpp"

namespace gparcade::view {

/// In characters.
constexpr std::size_t longest_value = 6;
/// With as many digits as fit in that.
std::string short_number(float value);
/// Its name, or its real numbers in short.
std::string action_text(const AnyAction& action, const Arena& arena);

std::string key_name(char key);

/// The score, the game's gauges and the time.
TextLine status_line(const Outcome& outcome, const Picture& picture, double ticks_per_second);

TextLines start_notice(const Controls& controls, bool latches);
TextLines end_notice(const Outcome& outcome, bool can_be_won, double ticks_per_second);
TextLines help_notice(const Controls& controls, bool latches, bool can_take_over);

}  // namespace gparcade::view
