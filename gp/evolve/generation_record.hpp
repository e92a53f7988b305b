#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace gparcade {

// A generation as plain values, which outlive the run and need no knowledge of the engine.

struct ProgramRecord {
  std::string text;  ///< As a `.gp` file has it, on one line.
  int nodes = 0;
  int depth = 0;
  double fitness = 0;
  double score = 0;
  std::array<float, 2> behaviours{};
  std::vector<double> objectives;  ///< Where the config gives some, or its selection reads them.
};

struct IslandRecord {
  double best_fitness = 0;
  double mean_fitness = 0;
  double mean_nodes = 0;
  double diversity = 0;
  bool restarted = false;
  std::vector<ProgramRecord> programs;  ///< After any migration. Their numbers are from training.
};

struct GenerationRecord {
  int generation = 0;            ///< From 0.
  std::int64_t individuals = 0;  ///< So far, as are the ticks.
  std::int64_t ticks_simulated = 0;
  bool migrated = false;
  std::vector<IslandRecord> islands;
  ProgramRecord champion;  ///< Its numbers are from validation.
  int champion_generation = 0;
};

/// Returning false ends the run.
using GenerationCallback = std::function<bool(const GenerationRecord&)>;

class Evolution;

/// Of the last generation. Every process of the run calls this, and only the leader gets one.
std::optional<GenerationRecord> record_of(const Evolution& evolution);

}  // namespace gparcade
