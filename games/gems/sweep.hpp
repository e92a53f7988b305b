#pragma once

#include "games/gems/rules.hpp"

namespace gparcade::gems {

/// The cave's half of a tick: everything but the agent acts once, in reading order.
void sweep(State& state);

}  // namespace gparcade::gems
