#pragma once

#include "games/platformer/rules/world.hpp"

namespace gparcade::platformer {

/// Adds an object, which updates at once but is not listed until the tick ends. False if there is no room.
bool create(World& world, const Object& object);
/// Updates each listed object, and marks those that were far off the screen. Returns how many fireballs were
/// not.
int cull_and_update(World& world);

}  // namespace gparcade::platformer
