#pragma once

#include "games/platformer/platformer.hpp"

namespace gparcade::platformer {

void declare_lookahead(Table<Platformer>& table);
void declare_reactive(Table<Platformer>& table);
void declare_agents(Table<Platformer>& table);

}  // namespace gparcade::platformer
