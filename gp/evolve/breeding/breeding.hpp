#pragma once

#include "gp/evolve/breeding/settings.hpp"
#include "gp/evolve/population/streams.hpp"

namespace gparcade {

/// The seed_programs, and then random programs.
Population first_generation(const BreedingSettings& breeding, const Streams& streams,
                            std::span<const Program> seed_programs = {});

/// The survivors, and then children of selected parents.
Population next_generation(const Population& parents, const BreedingSettings& breeding,
                           const Streams& streams);

}  // namespace gparcade
