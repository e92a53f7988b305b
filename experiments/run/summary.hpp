#pragma once

#include "experiments/statistics/score_summary.hpp"
#include "gp/evolve/evolution.hpp"

namespace gparcade {

/// Why a run ended.
enum class Ending : std::uint8_t {
  none,
  generations,
  seconds,
  target,
  callback,
  interrupt,
  ticks,
  individuals,
  stalled
};

/// As summary.json has it. For a stop, that is its key.
std::string_view name_of(Ending ending);

/// What a finished run found.
struct RunSummary {
  std::shared_ptr<const Arena> arena;
  Seed seed = 0;
  Ending ending = Ending::none;
  History history;
  double seconds = 0;           ///< Spent evolving.
  double ticks_per_second = 0;  ///< As `Progress` has it.
  ScoreSummary test;
  /// The stage that the last generation played. With one, the run never trained on the game itself.
  std::optional<std::string> unfinished_stage;
  bool test_is_unseen = true;     ///< As the Experiment has it.
  bool tested_elsewhere = false;  ///< Under `evaluation.test_on`.
};

/// The text of summary.json.
std::string summary_json(const RunSummary& summary);

}  // namespace gparcade
