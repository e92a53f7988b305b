#pragma once

#include "games/platformer/rules/level.hpp"
#include "gp/support/text.hpp"

// The text levels of the Mario AI Framework and the Video Game Level Corpus: bare rows, in which `-` is air.

namespace gparcade::platformer {

/// Whether some line looks like a row of one.
bool is_text_level(const TextFile& file);
/// Throws InputError with the line of the first fault.
Level read_text_level(const TextFile& file);

}  // namespace gparcade::platformer
