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
  if (!has(option)) return fallback;
  const std::optional<double> number = parse_number<double>(*text(option));
  if (!number || !(*number >= range.low && *number <= range.high) || *number != static_cast<int>(*number))
    throw InputError({"--" + option}, fmt::format("expected a whole number from {} to {}, but found {}",
                                                  range.low, range.high, in_quotes(*text(option))));
  return static_cast<int>(*number);
}

double Invocation::number(const std::string& option, double fallback, Range range) const {
  const std::optional<double> given = has(option) ? parse_number<double>(*text(option)) : fallback;
  if (given && *given >= range.low && *given <= range.high) return *given;
  throw InputError({"--" + option}, fmt::format("expected a number from {} to {}, but found {}", range.low,
                                                range.high, in_quotes(*text(option))));
}

int Invocation::choice(const std::string& option, const std::vector<std::string>& names) const {
  const std::string name = lower_case(text(option).value_or(names.front()));
  const auto chosen = std::ranges::find(names, name);
  if (chosen == names.end()) throw InputError({"--" + option}, unknown_name(option, name, names));
  return static_cast<int>(chosen - names.begin());
}

Seed Invocation::seed() const {
  const std::optional<Seed> number = parse_number<Seed>(text("seed").value_or("1"));
  if (!number)
    throw InputError({"--seed"},
                     "expected a whole number from 0 to 2^64 - 1, but found " + in_quotes(*text("seed")));
  return *number;
}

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
