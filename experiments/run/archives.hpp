#pragma once

#include <filesystem>

#include "gp/evolve/evolution.hpp"

namespace gparcade {

/// Writes front.csv if an island uses NSGA-II, and map.csv if one uses MAP-Elites.
/// Every process of the run calls this, and the leader writes.
void write_archives(const std::filesystem::path& folder, const Evolution& evolution);

}  // namespace gparcade
