#pragma once

#include "games/gems/rules.hpp"

namespace gparcade::gems {

/// Blows up the explosive thing in `centre`, and all that this sets off.
void blast(State& state, int centre);

}  // namespace gparcade::gems
