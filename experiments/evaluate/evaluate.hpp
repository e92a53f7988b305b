#pragma once

#include <functional>

#include "experiments/evaluate/lineup.hpp"
#include "experiments/statistics/score_summary.hpp"

namespace gparcade {

/// Some of one player's episodes, in their order.
struct Portion {
  std::size_t player = 0;  ///< Its index in the lineup.
  std::size_t first = 0;   ///< The number of the first episode, from 0.
  std::span<const Seed> seeds;
  std::span<const Outcome> outcomes;
};

/// How one player of a lineup did.
struct Standing {
  ScoreSummary summary;
  std::vector<PairedDifference> leads;  ///< Over each player before it.
};

/// Plays each player in each episode, on all free threads; there must be at least one seed. The listener
/// hears every outcome, so that none need be kept. A program plays a deterministic level once, for all its
/// seeds. The formulas count as further measures.
std::vector<Standing> evaluate(std::span<const Player> players, std::span<const Seed> seeds,
                               const std::function<void(const Portion&)>& listener = {},
                               std::span<const MeasureFormula> formulas = {});

ScoreSummary evaluate(const Player& player, int episodes, Seed seed = 1);

}  // namespace gparcade
