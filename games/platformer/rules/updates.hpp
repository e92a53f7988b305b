#pragma once

#include "games/platformer/rules/world.hpp"

namespace gparcade::platformer {

/// Adds an object, which updates at once but is not listed until the tick ends. False if there is no room.
bool create(World& world, const Object& object);
void update_listed_objects(World& world);

}  // namespace gparcade::platformer
