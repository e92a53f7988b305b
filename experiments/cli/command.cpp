#include "experiments/cli/command.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "experiments/config/config.hpp"

namespace gparcade {
namespace {

void set_from_option(Value& config, std::string_view key, const Invocation& invocation,
                     const std::string& option) {
  if (const std::optional<std::string> text = invocation.text(option))
    config.set(key, {.kind = Value::Kind::scalar, .text = *text, .place = {"--" + option}});
}

/// An option is checked as a key is, and has itself for a name.
Settings reader_of(const std::string& option, const Invocation& invocation) {
  Value given;
  if (const std::optional<std::string> text = invocation.text(option))
    given.set("--" + option, Value::scalar(*text));
  return Settings(given);
}

/// A game that a user's program adds has no preset, so its name stands for a config of defaults.
Value config_named(const std::string& name, const Catalog& catalog) {
  const auto has_game = [&](const Catalog& games) { return std::ranges::count(games.names(), name) > 0; };
  if (std::error_code ignored;
      !has_game(catalog) || has_game(Catalog::built_in()) || std::filesystem::is_regular_file(name, ignored))
    return load_config(name);
  Value config;
  config.set("game.name", Value::scalar(name));
  return config;
}

}  // namespace

std::optional<std::string> Invocation::text(const std::string& option) const {
  return has(option) ? std::optional(options.at(option).back()) : std::nullopt;
}

int Invocation::integer(const std::string& option, int fallback, Range range) const {
  return reader_of(option, *this).integer("--" + option, fallback, range, "");
}

double Invocation::number(const std::string& option, double fallback, Range range) const {
  return reader_of(option, *this).number("--" + option, fallback, range, "");
}

int Invocation::choice(const std::string& option, const std::vector<std::string>& names) const {
  return reader_of(option, *this).choice("--" + option, names, "");
}

Seed Invocation::seed() const { return reader_of("seed", *this).large_integer("--seed", 1, ""); }

Value Invocation::changes() const {
  Value keys{.kind = Value::Kind::map};
  if (has("set"))
    for (const std::string& assignment : options.at("set")) assign(keys, assignment);
  set_from_option(keys, "game.name", *this, "game");
  set_from_option(keys, "game.level", *this, "level");
  return keys;
}

Value Invocation::config(const std::string& file_or_preset) const {
  Value loaded = config_named(file_or_preset, catalog);
  overlay(loaded, changes());
  set_from_option(loaded, "seed", *this, "seed");
  return loaded;
}

}  // namespace gparcade
