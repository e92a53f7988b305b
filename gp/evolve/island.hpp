#pragma once

#include "gp/evolve/evaluation/evaluator.hpp"
#include "gp/evolve/plan.hpp"

namespace gparcade {

/// One population, and what it remembers from one generation to the next.
struct Island {
  /// Breeds a generation, hands it to the evaluator, and begins its bulletin.
  void breed(const Plan& plan, const GenerationEpisodes& episodes, Evaluator& evaluator, Bulletin& news);
  /// Completes the bulletin, once the evaluator has finished.
  void report(const Plan& plan, const GenerationEpisodes& episodes, Bulletin& news);

  int index = 0;
  Population population;
  int stage = 0;  ///< In which its merits were earned.
  std::optional<double> racing_bar;
  std::optional<double> record;  ///< Its best fitness since it last started.
  int stalled = 0;               ///< Generations since the record.
};

}  // namespace gparcade
