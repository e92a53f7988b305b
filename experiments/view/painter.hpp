#pragma once

#include "experiments/view/canvas.hpp"

namespace gparcade::view {

/// The screen as pixels, for the window and for GIFs.
Canvas paint(const Screen& screen, Size size);

/// The largest size within `most` that leaves no empty room around the game.
Size snug_size(const Screen& screen, Size most);

}  // namespace gparcade::view
