#include "experiments/config/config.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/config/presets.hpp"
#include "experiments/config/yaml.hpp"
#include "games/foreign_forms.hpp"

namespace gparcade {
namespace {

namespace fs = std::filesystem;

struct Source {
  TextFile file;
  bool shipped = false;
};

/// A file comes before a preset of the same name, except where a preset asks: it sees only other presets.
Source find_source(const Value& name, const Source* asker) {
  const bool asked_by_preset = asker != nullptr && asker->shipped;
  const fs::path path = name.folder / name.text;
  std::error_code ignored;
  if (!asked_by_preset && fs::exists(path, ignored) && !fs::is_directory(path, ignored))
    return {read_text_file(path)};

  std::vector<std::string> names;
  for (Preset& preset : presets()) {
    if (preset.name == lower_case(name.text) || preset.file.name == "configs/" + name.text + ".yaml" ||
        (asked_by_preset && preset.file.name == path.lexically_normal()))
      return {std::move(preset.file), true};
    names.push_back(preset.name);
  }
  throw InputError(name.place, fmt::format("there is no file {}: {}", path.string(),
                                           unknown_name("preset", name.text, names)));
}

/// A stored config spells out each stage's whole game. What a stage merely has from the run's game must
/// follow when that is changed.
void free_stored_stages(Value& config) {
  const Value *game = config.find("game"), *found = config.find("stages");
  if (game == nullptr || found == nullptr) return;
  Value stages = *found;
  for (Value& stage : stages.items) {
    const auto repeats = [&](const Value& option) { return stage.find("game." + option.key) != nullptr; };
    if (stage.find("game.name") == nullptr || !std::ranges::all_of(game->items, repeats)) continue;
    for (const Value& option : game->items)
      if (const std::string key = "game." + option.key; shown(*stage.find(key)) == shown(option))
        stage.erase(key);
  }
  config.set("stages", std::move(stages));
}

Value load(const Source& source, int depth, const std::function<void(Value&)>& amend) {
  refuse_foreign_form(source.file);
  Value config = read_yaml(source.file, fs::path(source.file.name).parent_path());
  if (config.kind != Value::Kind::map)
    throw InputError(config.place, "a config is a map of keys, such as `game: {name: snake}`");
  free_stored_stages(config);

  const Value* parent = config.find("extends");
  if (parent == nullptr) {
    Value whole;
    overlay(whole, config);
    return whole;
  }
  if (parent->kind != Value::Kind::scalar)
    throw InputError(parent->place, "extends: expected one file or preset");
  if (depth == max_extends)
    throw InputError(parent->place,
                     fmt::format("extends: the chain is a loop, or is longer than {} files", max_extends));
  Value whole = load(find_source(*parent, &source), depth + 1, amend);
  if (amend) amend(whole);
  config.erase("extends");
  overlay(whole, config);
  whole.place = config.place;
  if (values_in(whole) > max_config_values)
    throw InputError(whole.place, fmt::format("with what it extends, the config has more than {} values",
                                              max_config_values));
  return whole;
}

Value load_whole(const Source& source, const std::function<void(Value&)>& amend) {
  Value config = load(source, 0, amend);
  if (amend) amend(config);
  return config;
}

}  // namespace

void place_all(Value& value, const Place& place) {
  value.place = place;
  for (Value& item : value.items) place_all(item, place);
}

Value load_config(const std::string& file_or_preset, const std::function<void(Value&)>& amend) {
  return load_whole(find_source(Value::scalar(file_or_preset), nullptr), amend);
}

Value load_config(const TextFile& file, const std::function<void(Value&)>& amend) {
  return load_whole({file}, amend);
}

Value load_preset(const Preset& preset) { return load({preset.file, true}, 0, {}); }

void assign(Value& config, std::string_view key_equals_value) {
  const Place place{"--set"};
  const std::size_t equals = key_equals_value.find('=');
  const std::string key = lower_case(trimmed(key_equals_value.substr(0, equals)));
  if (equals == std::string_view::npos || key.empty() || std::ranges::count(key, '.') > max_config_depth)
    throw InputError(place, fmt::format("expected KEY=VALUE, but found {}", in_quotes(key_equals_value)));

  const std::string text(trimmed(key_equals_value.substr(equals + 1)));
  // Other text is taken as it is, so that a file's name may hold a colon or a #.
  const bool is_yaml = text.empty() || text == "null" || text == "~" || text.find_first_of("[{\"'") == 0;
  Value value = is_yaml ? read_yaml({place.file, text}, {}) : Value::scalar(text);
  place_all(value, place);
  overlay(config, key, std::move(value));
}

}  // namespace gparcade
