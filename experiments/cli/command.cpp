#include "experiments/cli/command.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "experiments/cli/commands.hpp"
#include "experiments/cli/host.hpp"
#include "experiments/config/config.hpp"
#include "experiments/io/interrupt.hpp"
#include "experiments/setup/game_setup.hpp"
#include "experiments/setup/stored_defaults.hpp"

namespace gparcade {
namespace {

/// Lays an option over a config, as the key that it is short for. Several values make a list.
void set_from_option(Value& config, std::string_view key, const Invocation& invocation,
                     const std::string& option, const Value& assigned) {
  if (!invocation.has(option)) return;
  Value values{.kind = Value::Kind::list, .place = {"--" + option}};
  for (const std::string& text : invocation.options.at(option))
    values.items.push_back({.kind = Value::Kind::scalar, .text = text, .place = values.place});
  const Value& value = values.items.size() == 1 ? values.items.front() : values;
  if (const Value* other = assigned.find(key); other != nullptr && shown(*other) != shown(value))
    throw InputError(values.place, fmt::format("--set {}= says otherwise; give only one of them", key));
  config.set(key, value);
}

/// An option is checked as a key is, and has itself for a name.
Settings reader_of(const std::string& option, const Invocation& invocation) {
  Value given;
  given.set("--" + option, Value::scalar(invocation.text(option).value()));
  return Settings(given);
}

/// A game that a user's program adds has no preset, so its name stands for a config of defaults.
Value config_named(const std::string& name, const Catalog& catalog) {
  const auto has_game = [&](const Catalog& games) { return std::ranges::count(games.names(), name) > 0; };
  if (std::error_code ignored;
      !has_game(catalog) || has_game(Catalog::built_in()) || std::filesystem::is_regular_file(name, ignored))
    return load_config(name, [&](Value& config) { free_defaults(config, catalog); });
  Value config;
  config.set("game.name", Value::scalar(name));
  return config;
}

}  // namespace

void Invocation::remark(std::string_view line) const {
  if (host != nullptr) return host->remark(line);
  if (!muted) fmt::print(stderr, "{}\n", line);
}

void Invocation::print(std::string_view text) const {
  if (host != nullptr) return host->print(text);
  fmt::print("{}", text);
}

void Invocation::save_on_interrupt() const {
  if (host == nullptr) catch_interrupts(answer_to_interrupt);
}

void Invocation::only(const std::string& option, bool is_met, std::string_view condition) const {
  if (has(option) && !is_met) throw InputError({"--" + option}, fmt::format("works only {}", condition));
}

std::optional<std::string> Invocation::text(const std::string& option) const {
  if (has(option)) return options.at(option).front();
  return defaults.contains(option) ? std::optional(defaults.at(option)) : std::nullopt;
}

int Invocation::integer(const std::string& option, Range range) const {
  return reader_of(option, *this).integer("--" + option, 0, range, "");
}

double Invocation::number(const std::string& option, Range range) const {
  return reader_of(option, *this).number("--" + option, 0, range, "");
}

int Invocation::choice(const std::string& option, const std::vector<std::string>& names) const {
  return reader_of(option, *this).choice("--" + option, names, "");
}

Seed Invocation::seed() const { return reader_of("seed", *this).large_integer("--seed", 0, ""); }

Value Invocation::changes() const {
  Value keys{.kind = Value::Kind::map};
  if (has("set"))
    for (const std::string& assignment : options.at("set")) assign(keys, assignment);
  for (const auto& [option, key] :
       {std::pair("game", "game.name"), std::pair("level", "game.level"), std::pair("runs", "compare.runs")})
    set_from_option(keys, key, *this, option, keys);
  return keys;
}

Value Invocation::game_changes(std::initializer_list<std::string_view> also) const {
  Value keys = changes(), others = keys;
  for (const std::string_view key : also) others.erase(key);
  for (const Value& section : others.items)
    if (std::ranges::count(play_sections, section.key) == 0 &&
        (section.kind != Value::Kind::map || !section.items.empty()))
      throw InputError({"--set"},
                       fmt::format("{} has no effect here: {} takes only the keys under {}{}",
                                   in_quotes(section.key), command, fmt::join(play_sections, " and "),
                                   section.key == "seed" && text("seed") ? "; use --seed" : ""));
  return keys;
}

Value Invocation::game_changes(std::string_view key, const std::string& operand) const {
  Value keys = game_changes();
  if (const Value* other = keys.find(key); other != nullptr && shown(*other) != operand)
    throw InputError(other->place, fmt::format("{} is already given as {}", key, in_quotes(operand)));
  keys.set(key, Value::scalar(operand));
  return keys;
}

Value Invocation::config(const std::string& file_or_preset) const {
  Value loaded = host != nullptr && host->config
                     ? load_config(*host->config, [&](Value& config) { free_defaults(config, catalog); })
                     : config_named(file_or_preset, catalog);
  const Value assigned = changes();
  overlay(loaded, assigned);
  set_from_option(loaded, "seed", *this, "seed", assigned);
  return loaded;
}

}  // namespace gparcade
