#pragma once

#include "gp/evolve/recipe.hpp"
#include "gp/evolve/streams.hpp"

namespace gparcade {

/// The primers, and then random programs.
Population first_generation(const Recipe& recipe, const Streams& streams,
                            std::span<const Program> primers = {});

/// The survivors, and then children of selected parents.
Population next_generation(const Population& parents, const Recipe& recipe, const Streams& streams);

}  // namespace gparcade
