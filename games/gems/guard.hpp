#pragma once

#include "games/gems/rules.hpp"

// The guard looks two ticks ahead, by playing copies of the game.

namespace gparcade::gems {

/// False if the agent is dead within two ticks, whatever it does on the second.
bool is_safe(const State& state, Action action);
/// The wanted action if it is safe, else waiting or the first safe move, if there is one.
Action safest(const State& state, Action wanted);

}  // namespace gparcade::gems
