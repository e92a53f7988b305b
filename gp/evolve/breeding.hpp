#pragma once

#include "gp/evolve/recipe.hpp"
#include "gp/evolve/streams.hpp"

namespace gparcade {

/// Random programs.
Population first_generation(const Recipe& recipe, const Streams& streams);

/// The survivors, and then children of selected parents.
Population next_generation(const Population& parents, const Recipe& recipe, const Streams& streams);

}  // namespace gparcade
