#include "experiments/evaluate/conditions.hpp"

#include <algorithm>

namespace gparcade {
namespace {

/// What a value comes to. A level is the same under any path, and a number in any spelling.
std::string substance_of(const Value& value) {
  std::string text;
  if (value.contents) {
    text = *value.contents;
  } else if (value.kind != Value::Kind::scalar) {
    for (const Value& item : value.items) text += substance_of(item) + '\n';
  } else if (std::error_code ignored; value.key.ends_with("level") || value.key.empty()) {
    const std::filesystem::path path = value.folder / value.text;
    text = is_regular_file(path, ignored) ? read_text_file(path).text : lower_case(value.text);
  } else {
    text = lower_case(value.text);
  }
  return value.is_given() ? std::string(trimmed(text)) : "null";
}

bool is_same(const Value& one, const Value& other) {
  const std::optional<double> number = parse_number<double>(one.text);
  return (number && number == parse_number<double>(other.text)) || substance_of(one) == substance_of(other);
}

}  // namespace

Combination conditions_of(const Player& player) {
  const Settings& settings = player.game.settings;
  std::vector<std::string> keys = chosen_keys_of_play(settings);
  if (settings.resolved().find("game.level") != nullptr && std::ranges::count(keys, "game.level") == 0)
    keys.insert(keys.begin(), "game.level");
  Combination conditions;
  for (const std::string& key : keys) conditions.push_back({key, *settings.resolved().find(key)});
  return conditions;
}

Combination other_conditions_of(const Player& player) {
  const Value& origin = player.origin.config;
  Combination others;
  if (origin.items.empty()) return others;
  const Settings& settings = player.game.settings;
  for (const KeyHelp& key : settings.keys()) {
    const Value* const given = origin.find(key.key);
    const Value own = given != nullptr ? *given : Value::scalar(key.fallback);
    const Value* const played = settings.given(key.key);
    if (played != nullptr ? !is_same(own, *played) : !is_same(own, Value::scalar(key.fallback)))
      if (key.key != "game.name") others.push_back({key.key, own});
  }
  return others;
}

}  // namespace gparcade
