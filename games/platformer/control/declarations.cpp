#include "games/platformer/control/declarations.hpp"

namespace gparcade::platformer {

void Platformer::declare(Table<Platformer>& table) {
  declare_lookahead(table);
  declare_reactive(table);
  declare_agents(table);
  table.behaviour("airborne", "the share of ticks off the ground", {0, 1});
  table.behaviour("speed", "pixels to the right a tick", {0, 11});
}

}  // namespace gparcade::platformer
