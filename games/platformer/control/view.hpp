#pragma once

// What an agent is shown: View, SeenTile and SeenObject.
#include "games/platformer/sight/view.hpp"  // IWYU pragma: export
