#pragma once

#include "games/platformer/rules/world.hpp"

namespace gparcade::platformer {

/// Between the player and each listed object.
void settle_contacts(World& world);
/// Of armed shells, and then of armed fireballs.
void settle_hits(World& world);

}  // namespace gparcade::platformer
