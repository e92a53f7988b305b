#include "experiments/setup/game_setup.hpp"
#include "experiments/setup/level_list.hpp"

#include <algorithm>

namespace gparcade {

Value play_sections_of(const Value& config) {
  Value sections{.kind = Value::Kind::map, .place = config.place};
  for (const std::string_view key : play_sections)
    if (const Value* section = config.find(key)) sections.set(key, *section);
  return sections;
}

bool is_key_of_play(std::string_view key) {
  const std::size_t dot = key.find('.');
  return dot != std::string_view::npos && std::ranges::count(play_sections, key.substr(0, dot)) > 0;
}

std::vector<std::string> chosen_keys_of_play(const Settings& settings) {
  std::vector<std::string> chosen;
  for (const KeyHelp& key : settings.keys())
    if (is_key_of_play(key.key) && key.key != "game.name" &&
        shown(*settings.resolved().find(key.key)) != key.fallback)
      chosen.push_back(key.key);
  return chosen;
}

std::unique_ptr<Arena> open_game(Settings& settings, std::string_view key, const Catalog& catalog) {
  return open_levels(settings.section(key), [&](const Settings& options) {
    std::unique_ptr<Arena> arena = catalog.open(options);
    read_memory(settings, arena->manual.language);
    return arena;
  });
}

GameSetup::GameSetup(const Value& config, const Catalog& catalog)
    : settings(play_sections_of(config)), arena(open_game(settings, "game", catalog)) {
  settings.reject_unknown_keys();
}

}  // namespace gparcade
