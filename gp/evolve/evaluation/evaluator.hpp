#pragma once

#include "gp/evolve/evaluation/criteria.hpp"
#include "gp/evolve/evaluation/evaluation.hpp"
#include "gp/evolve/evaluation/halving.hpp"

namespace gparcade {

/// One island's programs, and what the island already knows.
struct Cohort {
  std::span<const Individual> members;
  /// The fitness that earns the racing episodes, less their margin. Without it all programs get them.
  std::optional<double> racing_bar;
  /// Programs that played the very same episodes. Only their merits and fingerprints are read.
  std::vector<Individual> precedents;
  Halving halving;
};

/// What the programs of a cohort have earned, in their order.
struct Assessment {
  std::vector<Hash> fingerprints;
  std::vector<Merit> merits;
  double diversity = 0;              ///< The share of them that differ in code that can run.
  std::int64_t ticks_simulated = 0;  ///< A tick that several programs share counts for each.
  std::int64_t ticks_stepped = 0;    ///< Here it counts once. The first cohort has those of all.
};

/// About as many programs as play together. More would gain nothing, and their outcomes take much room.
constexpr std::size_t programs_in_a_batch = 8192;

/// Plays nothing whose result a cohort already knows. The cohorts play together, since small batches leave
/// lanes idle.
std::vector<Assessment> assess(std::span<const Cohort> cohorts, const GenerationEpisodes& episodes,
                               const Criteria& criteria);

}  // namespace gparcade
