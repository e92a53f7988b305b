#pragma once

#include "experiments/config/effect.hpp"
#include "experiments/config/sweep.hpp"
#include "experiments/evaluate/player.hpp"

namespace gparcade {

/// Players that meet the same episodes, under one setting of the game's options.
struct Lineup {
  Combination setting;  ///< Only the options that take several values.
  std::vector<Player> players;
};

/// Changes in which each of the game's options has one value.
struct Alternative {
  Combination setting;  ///< Only the options that take several.
  Value changes;
};

/// One for each combination of the lists and ranges under `game`.
std::vector<Alternative> alternatives_in(const Value& changes);
/// Refuses a setting that differs from an earlier one only in options without effect on play.
void check_for_twin(TwinCheck& check, const Combination& setting, const Player& player);

/// A lineup for each combination of the lists and ranges under `game` in `changes`. All players get the game
/// and the other options of the first run folder among them, or else the game of the first program.
std::vector<Lineup> load_lineups(const std::vector<std::string>& sources, const Value& changes = {},
                                 const Catalog& catalog = Catalog::built_in());

}  // namespace gparcade
