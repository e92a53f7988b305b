#include "experiments/setup/held_out.hpp"

#include <set>
#include <string>
#include <vector>

#include "experiments/setup/game_setup.hpp"
#include "experiments/setup/level_list.hpp"
#include "gp/play/levels.hpp"
#include "gp/support/hash.hpp"
#include "gp/support/overlay.hpp"

namespace gparcade {
namespace {

constexpr auto validation_key = "evaluation.validate_on", test_key = "evaluation.test_on";

Value changed_game(const Value& config, std::string_view key) {
  Value game = *config.find("game");
  if (const Value* changes = config.find(key); changes != nullptr && changes->kind == Value::Kind::map)
    for (const Value& option : changes->items) overlay(game, option.key, option);
  return game;
}

/// Tells the levels under `key` apart, whatever their files are called. A game without levels has its
/// options.
std::vector<Hash> level_identities(const Settings& settings, const std::string& key) {
  const Value& options = *settings.resolved().find(key);
  const Value* level = options.find("level");
  if (level == nullptr) return {hash_of(shown(options))};
  std::vector<Hash> identities;
  for (const Value& item : level->kind == Value::Kind::list ? level->items : std::vector{*level})
    identities.push_back(hash_of(lower_case(item.text)));
  for (const NamedFile& named : settings.files())
    if (named.key == key + ".level") identities.at(named.item.value_or(0)) = hash_of(named.file.text);
  return identities;
}

/// The game, with the options under one key changed.
struct OtherGame {
  std::shared_ptr<const Arena> arena;  ///< Null if none are.
  std::vector<Hash> levels;
};

/// Records only the options that differ, so that the others go on following the game's.
void record(Settings& settings, const std::string& key, const Settings& own) {
  Value differing{.kind = Value::Kind::map};
  for (const Value& option : own.resolved().find(key)->items) {
    const Value* usual = settings.resolved().find("game." + option.key);
    if (settings.given(key + "." + option.key) != nullptr || usual == nullptr ||
        shown(*usual) != shown(option))
      differing.items.push_back(option);
  }
  for (const auto& [file_key, file, item] : own.files())
    if (differing.find(file_key.substr(key.size() + 1)) != nullptr)
      (item ? settings.with_item(file_key, *item, *own.given(file_key)) : settings).file(file_key, file);
  settings.resolve(key, std::move(differing));
  settings.amounts_to(key, *own.effective().find(key));
}

OtherGame read_other_game(Settings& settings, const std::string& key, std::string_view help,
                          const Arena& game, const Catalog& catalog) {
  const Value& changes = settings.structure(key, "a map of the game's options", help);
  if (!changes.is_given()) return {nullptr, level_identities(settings, "game")};
  if (changes.kind != Value::Kind::map)
    settings.reject(key, "expected a map of the game's options, such as {level: [a, b]}");

  Value config = *settings.given("");
  Value options = changed_game(config, key);
  options.place = changes.place;
  config.set(key, std::move(options));
  Settings own(std::move(config));
  std::unique_ptr<Arena> arena = open_game(own, key, catalog);
  own.section(key).reject_unknown_keys();
  if (arena->name == game.name) add_evolved_functions(own, arena->manual.language);
  reject_other_language(*arena, game, settings, key);
  record(settings, key, own);
  return {std::move(arena), level_identities(own, key)};
}

}  // namespace

bool read_held_out_games(Settings& settings, const Arena& game, const Catalog& catalog, Plan& plan) {
  const OtherGame validation = read_other_game(
      settings, validation_key, "the options, such as `level`, that differ where the champion is chosen",
      game, catalog);
  const OtherGame test = read_other_game(settings, test_key, "those that differ in the test", game, catalog);
  plan.evaluation.validate_on = validation.arena;
  plan.evaluation.test_on = test.arena;
  // `perfect` is a score in validation.
  if (validation.arena) plan.stop = Stop(settings.section("stop"), validation.arena->perfect_score);

  std::set<Hash> seen(validation.levels.begin(), validation.levels.end());
  std::vector<std::string> trained{"game"};
  for (const Value& stage : settings.resolved().find("stages")->items)
    trained.push_back("stages." + stage.key + ".game");
  for (const std::string& key : trained)
    for (const Hash level : level_identities(settings, key)) seen.insert(level);
  const Arena& arena = plan.evaluation.test_arena(game);
  for (int i = 0; i < level_count(arena); ++i)
    if (!(levels_of(arena).empty() ? arena : *levels_of(arena)[i].arena).has_chance &&
        seen.contains(test.levels[i]))
      return false;
  return true;
}

Value test_game_of(const Value& config) { return changed_game(config, test_key); }

}  // namespace gparcade
