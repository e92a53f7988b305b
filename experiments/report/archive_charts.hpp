#pragma once

#include <filesystem>
#include <optional>
#include <span>

#include "experiments/report/chart.hpp"
#include "gp/game/manual.hpp"

namespace gparcade {

// Each gives nothing where the run folder lacks its file.

/// The Pareto front of size and fitness, from front.csv.
std::optional<Chart> front_chart(const std::filesystem::path& run_folder);

/// The grid of MAP-Elites, from map.csv. A fine grid is drawn coarser, with the best of each group of cells.
std::optional<Chart> map_chart(const std::filesystem::path& run_folder,
                               std::span<const Behaviour> behaviours);

}  // namespace gparcade
