#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "experiments/evaluate/lineup.hpp"
#include "experiments/results/comparison.hpp"

namespace gparcade {

/// A comparison whose champions have played anew, under one setting of the game's options.
struct Reevaluation {
  Combination setting;  ///< Only the options that take several values.
  Comparison comparison;
};

/// Plays the champion of each finished run in fresh episodes, and tests the variants as `compare` does. The
/// folder is only read. The changes are laid over the game of each run's test, and may set `compare.measure`.
/// Several levels are played in turn, while a list of any other option gives a result for each value.
std::vector<Reevaluation> reevaluate(const std::filesystem::path& folder, const Value& changes, int episodes,
                                     Seed seed = 1, const Catalog& catalog = Catalog::built_in());

std::string reevaluations_text(const std::vector<Reevaluation>& all);
/// As comparison.json; for several settings, an array of those.
std::string reevaluations_json(const std::vector<Reevaluation>& all);
/// As runs.csv, with a column for each option that varies.
std::string reevaluations_csv(const std::vector<Reevaluation>& all);

}  // namespace gparcade
