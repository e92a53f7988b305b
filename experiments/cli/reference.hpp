#pragma once

#include <string>
#include <vector>

#include "experiments/setup/catalog.hpp"

namespace gparcade {

/// One table of the reference. `list` and the manual both show these, so neither can go stale.
struct ReferenceTable {
  std::string title;
  std::vector<std::string> columns;  ///< The last holds the help.
  std::vector<std::vector<std::string>> rows;
};

/// The games and the presets.
std::vector<ReferenceTable> overview(const Catalog& catalog);
/// A game's options, primitives, sets, levels, agents and behaviours. The config names the game.
std::vector<ReferenceTable> game_reference(const Value& config, const Catalog& catalog);
/// The config's keys, but for the games' own options.
std::vector<ReferenceTable> config_reference(const Catalog& catalog);

}  // namespace gparcade
