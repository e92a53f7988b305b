#pragma once

#include "gp/support/value.hpp"

namespace gparcade {

/// Adds to a stored config what an earlier version left unsaid, where the default has changed since.
void migrate(Value& config);

}  // namespace gparcade
