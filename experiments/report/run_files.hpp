#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "experiments/report/snapshots.hpp"
#include "experiments/statistics/level_score.hpp"
#include "gp/program/reader.hpp"

namespace gparcade {

struct TestResult {
  std::size_t episodes = 0;
  double mean = 0;
  double median = 0;
  Range range;
  std::optional<Interval> ci95;
  std::optional<double> win_rate;
  std::vector<LevelScore> levels;  ///< Only where there are several.
  std::vector<std::pair<std::string, double>> measures;
};

/// What summary.json says of a finished run.
struct RunEnd {
  std::string stopped_by;
  int generations = 0;
  double individuals = 0;
  double ticks_simulated = 0;
  int champion_generation = 0;
  int champion_island = 0;
  std::optional<std::string> unfinished_stage;
  bool test_is_unseen = true;
  TestResult test;
};

/// Whatever a run has written so far.
struct RunFiles {
  RunFiles(const std::filesystem::path& folder, const Language& language);

  Tree evolved() const { return as_written ? as_written->program : champion; }

  RunLog log;
  Program champion;                           ///< Empty before the first save.
  std::optional<DefiningProgram> as_written;  ///< Of a champion with defined functions.
  std::optional<RunEnd> end;                  ///< Of a finished run, as are the test scores.
  std::vector<double> test_scores;
};

}  // namespace gparcade
