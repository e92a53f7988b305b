#pragma once

#include <span>

#include "experiments/report/chart.hpp"
#include "experiments/report/snapshots.hpp"

namespace gparcade {

// Each of these needs at least one snapshot or score.

Chart island_chart(std::span<const Snapshot> snapshots);
Chart validation_chart(std::span<const Snapshot> snapshots);
Chart size_chart(std::span<const Snapshot> snapshots);
Chart diversity_chart(std::span<const Snapshot> snapshots);
Chart score_histogram(std::span<const double> scores);

}  // namespace gparcade
