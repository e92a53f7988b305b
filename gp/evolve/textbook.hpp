#pragma once

#include <span>

#include "gp/support/value.hpp"

// Each part of the default search looks after itself. A config that tunes a part by hand, with a key such as
// `selection.size`, asks for the textbook's form of that part, and these functions fill in its other keys.

namespace gparcade {

/// For each part that the config tunes. `values` has any values that are to be used in place of the
/// textbook's.
void complete_tuned_parts(Value& config, const Value& values = {});

/// For variants that are compared. A part that one tunes without naming its method takes the textbook's form
/// in all that name none, so that they differ only in what they state.
void match_tuned_parts(std::span<Value* const> configs);

}  // namespace gparcade
