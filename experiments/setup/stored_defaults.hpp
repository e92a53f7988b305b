#pragma once

#include "experiments/setup/catalog.hpp"

// A resolved config spells out each default, even one that follows from another key, as Pac-Man's `ticks`
// does from his `preset`. These take the defaults out again, so that they follow the changes that are laid
// over it. The config means the same as before.

namespace gparcade {

/// Of a run or a comparison. Any other config, and one with a fault, is left as it is.
void free_defaults(Value& config, const Catalog& catalog);
/// Of the sections that a player needs.
void free_defaults_of_play(Value& config, const Catalog& catalog);

}  // namespace gparcade
