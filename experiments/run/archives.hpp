#pragma once

#include <filesystem>

#include "gp/evolve/evolution.hpp"

namespace gparcade {

/// Writes front.csv under NSGA-II or the key `objectives`, and map.csv under MAP-Elites or the key
/// `behaviours`. Every process of the run calls this, and the leader writes.
void write_archives(const std::filesystem::path& folder, const Evolution& evolution);

}  // namespace gparcade
