#include "experiments/results/program_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "experiments/config/config.hpp"
#include "experiments/config/yaml.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/setup/game_setup.hpp"
#include "gp/program/printer.hpp"
#include "gp/program/reader.hpp"

namespace gparcade {
namespace {

constexpr std::string_view carried_line = ";|";

/// By name, as `yaml_line` writes it.
using CarriedFiles = std::map<std::string, std::string>;

std::string carried_text(const Settings& settings, const Copies& copies) {
  std::map<std::string, const TextFile*> files;
  std::size_t bytes = 0;
  for (const NamedFile& named : settings.files())
    if (is_key_of_play(named.key) && files.emplace(copies.at(named.file.name), &named.file).second)
      bytes += named.file.text.size();
  if (bytes > max_carried_bytes) return "";
  std::string text;
  for (const auto& [name, file] : files) {
    text += fmt::format("; file: {}\n", yaml_line(Value::scalar(name)));
    for (const Line& line : file->lines()) text += fmt::format("{}{}\n", carried_line, line.text);
  }
  return text;
}

Value value_in(const TextFile& file, const Line& line, std::string_view text) try {
  return read_yaml({"", std::string(text)}, std::filesystem::path(file.name).parent_path());
} catch (const InputError& error) {
  file.reject(line.number, error.what());
}

void attach(const CarriedFiles& files, Value& value) {
  for (Value& item : value.items) attach(files, item);
  if (value.kind != Value::Kind::scalar) return;
  if (const auto file = files.find(yaml_line(value)); file != files.end())
    value.contents = std::make_shared<const std::string>(file->second);
}

}  // namespace

std::string program_file(Tree program, const Language& language, const Settings& settings) {
  Copies copies;
  const Value config = naming_copies(settings, copies);
  std::string options;
  for (const std::string& key : chosen_keys_of_play(settings))
    options += fmt::format("; {}: {}\n", key, yaml_line(*config.find(key)));
  std::string text = program_file(program, language, config.find("game.name")->text);
  return text.insert(text.find('\n') + 1, options + carried_text(settings, copies));
}

Value config_in(const TextFile& file) {
  Value config{.kind = Value::Kind::map, .place = {file.name, 1}};
  if (const std::optional<std::string> game = game_named_in(file))
    config.set("game.name", {.kind = Value::Kind::scalar, .text = *game, .place = config.place});
  CarriedFiles files;
  std::string last_file;
  for (const Line& line : file.lines()) {
    if (line.text.starts_with(carried_line)) {
      files[last_file].append(line.text.substr(carried_line.size())) += '\n';
      continue;
    }
    std::string_view comment = trimmed(line.text);
    if (comment.empty()) continue;
    if (!comment.starts_with(';')) break;
    comment.remove_prefix(std::min(comment.find_first_not_of(';'), comment.size()));
    const std::size_t colon = comment.find(':');
    if (colon == std::string_view::npos) continue;
    const std::string key = lower_case(trimmed(comment.substr(0, colon)));
    const std::string_view text = trimmed(comment.substr(colon + 1));
    if (key == "file") last_file = text;
    if (!is_key_of_play(key) || key.find(' ') != std::string::npos) continue;
    if (std::ranges::count(key, '.') > max_config_depth || values_in(config) > max_config_items)
      file.reject(line.number, "the comments above the program hold too many keys");
    Value value = value_in(file, line, text);
    place_all(value, {file.name, line.number});
    config.set(key, std::move(value));
  }
  attach(files, config);
  return config;
}

}  // namespace gparcade
