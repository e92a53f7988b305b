#pragma once

#include <filesystem>

#include "experiments/report/page.hpp"
#include "gp/evolve/plan.hpp"

namespace gparcade {

/// The grid of MAP-Elites, if the run has a map.csv. A fine grid is drawn coarser, with the best of each
/// group of cells.
void add_map(Page& page, const std::filesystem::path& run_folder, const Plan& plan, const Manual& manual);

}  // namespace gparcade
