#pragma once

#include "games/platformer/rules/world.hpp"
#include "gp/game/picture.hpp"

namespace gparcade::platformer {

constexpr char grid_key = 'g';
constexpr char positions_key = 'l';
constexpr char details_key = 'e';

/// Adds the debugging views that those keys have switched on.
void draw_overlays(const World& world, Picture& picture);

}  // namespace gparcade::platformer
