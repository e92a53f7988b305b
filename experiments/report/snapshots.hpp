#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace gparcade {

constexpr std::size_t most_islands_drawn = 24;

/// One measure over all the islands.
struct Spread {
  double low = 0;
  double high = 0;
  double sum = 0;
  int count = 0;

  void add(double value);
  double mean() const { return sum / count; }
};

/// The rows of one generation in generations.csv.
struct Snapshot {
  double generation = 0;
  std::vector<double> island_fitness;  ///< The best of each of the first islands.
  Spread best_fitness;
  Spread mean_fitness;
  Spread mean_nodes;
  Spread diversity;
  double leader_nodes = 0;  ///< The leader is the fittest program of all islands.
  double leader_score = 0;
  std::optional<double> leader_validation;
  double champion_score = 0;
  double ticks_so_far = 0;  ///< Simulated in training, by all islands.
};

/// An island that began again from random programs.
struct Restart {
  double generation = 0;
  double best_fitness = 0;  ///< Of its new programs.
};

struct RunLog {
  std::vector<Snapshot> snapshots;  ///< Evenly spaced, with the first generation and the last.
  std::vector<Restart> restarts;
};

/// Keeps at most `most` snapshots, whatever the length of the run.
RunLog read_log(const std::filesystem::path& run_folder, std::size_t most = 400);

}  // namespace gparcade
