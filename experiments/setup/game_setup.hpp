#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "experiments/setup/catalog.hpp"

namespace gparcade {

/// The sections of a config that say how a program plays. All others are about the search.
constexpr std::array<std::string_view, 2> play_sections = {"game", "memory"};

/// A config less all other sections.
Value play_sections_of(const Value& config);

bool is_key_of_play(std::string_view key);
/// Those of them that are not at their defaults, but for the game's name.
std::vector<std::string> chosen_keys_of_play(const Settings& settings);

/// The game whose options are under `key`, with all that the config adds to its language for play.
std::unique_ptr<Arena> open_game(Settings& settings, std::string_view key, const Catalog& catalog);

/// A game that is opened to be played, without a search. Any fault in its keys throws InputError.
struct GameSetup {
  explicit GameSetup(const Value& config, const Catalog& catalog = Catalog::built_in());

  Settings settings;
  std::shared_ptr<const Arena> arena;
};

}  // namespace gparcade
