#pragma once

#include "gp/evolve/breeding/birth.hpp"
#include "gp/evolve/breeding/settings.hpp"
#include "gp/evolve/population/streams.hpp"

namespace gparcade {

/// The seed programs, and then random programs.
Population first_generation(const BreedingSettings& breeding, const Streams& streams,
                            std::span<const Program> seed_programs = {}, int doublings = 0);

/// The survivors, and then children of selected parents. `births` gets where each member came from.
Population next_generation(const Population& parents, const BreedingSettings& breeding,
                           const Streams& streams, std::vector<Birth>* births = nullptr, int age = 0,
                           int doublings = 0);

}  // namespace gparcade
