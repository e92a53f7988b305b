#pragma once

#include "games/platformer/rules/world.hpp"

namespace gparcade::platformer {

/// Adds an object, which updates at once but is not listed until the tick ends. False if there is no room.
bool create(World& world, const Object& object);

/// What a pass over the objects has seen, so that later passes can be left out.
struct Census {
  int fireballs = 0;  ///< Those that were not far off the screen.
  bool has_shells = false;
  bool has_missiles = false;      ///< Shells or fireballs.
  float least_dx = screen_width;  ///< From the player.
};

/// Updates each listed object, and marks those that were far off the screen.
void cull_and_update(World& world, Census& census);

}  // namespace gparcade::platformer
