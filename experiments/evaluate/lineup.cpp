#include "experiments/evaluate/lineup.hpp"

#include <algorithm>

namespace gparcade {
namespace {

/// The player that knows most about the game.
const std::string& host_of(const std::vector<std::string>& sources) {
  return *std::ranges::max_element(sources, {}, [](const std::string& source) {
    return comes_from_run(source) ? 2 : names_agent(source) ? 0 : 1;
  });
}

std::vector<Player> load_players(const std::vector<std::string>& sources, Value changes,
                                 const Catalog& catalog) {
  const Player host = load_player(host_of(sources), changes, catalog);
  Value game = *host.game.settings.given("game");
  game.replaces = true;
  changes.set("game", std::move(game));
  std::vector<Player> players;
  players.reserve(sources.size());
  for (const std::string& source : sources)
    players.push_back(source == host.name ? host : load_player(source, changes, catalog));
  return players;
}

std::vector<GridAxis> axes_of(const Value& changes) {
  std::vector<GridAxis> axes;
  if (const Value* game = changes.find("game"); game != nullptr && game->kind == Value::Kind::map)
    for (const Value& option : game->items)
      if (const std::string key = "game." + option.key; option.key != "name")
        axes.push_back({key, alternatives({key, option})});
  return axes;
}

}  // namespace

std::vector<Alternative> alternatives_in(const Value& changes) {
  const std::vector<GridAxis> axes = axes_of(changes);
  std::vector<Alternative> all;
  for (const Combination& combination : combinations(axes)) {
    Alternative& one = all.emplace_back(Alternative{.changes = changes});
    for (std::size_t i = 0; i < axes.size(); ++i) {
      one.changes.set(combination[i].key, combination[i].value);
      if (axes[i].values.size() > 1) one.setting.push_back(combination[i]);
    }
  }
  return all;
}

void check_for_twin(TwinCheck& check, const Combination& setting, const Player& player) {
  check.add(listed(setting), player.game.settings,
            {.trains = false, .programs_may_have = [](std::string_view) { return true; }});
}

std::vector<Lineup> load_lineups(const std::vector<std::string>& sources, const Value& changes,
                                 const Catalog& catalog) {
  TwinCheck twins("rows");
  std::vector<Lineup> lineups;
  for (const Alternative& one : alternatives_in(changes)) {
    lineups.push_back({one.setting, load_players(sources, one.changes, catalog)});
    check_for_twin(twins, one.setting, lineups.back().players.front());
  }
  return lineups;
}

}  // namespace gparcade
