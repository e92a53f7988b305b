#pragma once

#include <optional>
#include <span>

#include "experiments/report/chart.hpp"
#include "experiments/report/snapshots.hpp"

namespace gparcade {

constexpr std::size_t most_restarts_drawn = 200;

// Each of these needs at least one snapshot or score.

Chart island_chart(const RunLog& log);
Chart validation_chart(std::span<const Snapshot> snapshots, std::optional<int> champion_generation);
Chart size_chart(std::span<const Snapshot> snapshots);
Chart diversity_chart(std::span<const Snapshot> snapshots);
Chart score_histogram(std::span<const double> scores);

}  // namespace gparcade
