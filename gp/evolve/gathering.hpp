#pragma once

#include <functional>

#include "gp/evolve/evolution.hpp"

namespace gparcade {

/// The members that `choose` picks from each island, by island. Every process of the run calls this, and only
/// the leader gets any islands.
std::vector<std::vector<OwnedIndividual>> gather_members(
    const Evolution& evolution, const std::function<std::vector<int>(const Island&)>& choose);

}  // namespace gparcade
