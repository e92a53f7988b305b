#pragma once

#include "games/pacman/drawing.hpp"

// The `.lay` files of UC Berkeley's Pac-Man projects, in which P is Pac-Man, and G or a digit is a ghost.

namespace gparcade::pacman {

/// It has no character but theirs, and so no S.
bool is_berkeley(const Drawing& drawing);
/// Puts it into our characters. Throws InputError unless it has one Pac-Man.
void translate_berkeley(const TextFile& file, Drawing& drawing);

}  // namespace gparcade::pacman
