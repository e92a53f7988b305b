#pragma once

#include "gp/evolve/evaluation/evaluator.hpp"
#include "gp/evolve/islands/bulletin.hpp"
#include "gp/evolve/plan.hpp"

namespace gparcade {

/// One population, and what it remembers from one generation to the next.
struct Island {
  /// Replaces the population by its next generation, which has yet to play.
  Cohort breed(const Plan& plan, const GenerationEpisodes& episodes);
  /// Gives that generation its merits, and tells of it.
  Bulletin report(Assessment assessment, const Plan& plan, const GenerationEpisodes& episodes);
  /// Takes in its migrants, and learns its fate.
  void hear(std::span<const Bulletin> bulletins, const Plan& plan, int generation);

  int index = 0;
  Population population;
  int stage = 0;  ///< In which its merits were earned.
  std::optional<double> racing_bar;
  Career career;
  int doublings = 0;          ///< Of its size, where that is `auto`.
  bool gives_up = false;      ///< It starts afresh with its next generation.
  bool restarted = false;     ///< In the latest generation.
  std::vector<Birth> births;  ///< Of its members, until they have played.
};

}  // namespace gparcade
