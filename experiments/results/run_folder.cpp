#include "experiments/results/run_folder.hpp"

#include <fmt/core.h>

#include "experiments/config/config.hpp"
#include "experiments/config/yaml.hpp"
#include "experiments/io/files.hpp"

namespace gparcade {
namespace {

void spell_out(const Value& value, std::string& text) {
  text.append(value.key).append("=").append(value.text).append("(");
  for (const Value& item : value.items) spell_out(item, text);
  text += ')';
}

}  // namespace

Value self_contained(const std::filesystem::path& folder, const Settings& settings, Copies& copies) {
  Value config = settings.resolved();
  std::vector<std::string> listed;
  for (const auto& [key, file, item] : settings.files()) {
    const std::string copy =
        fmt::format("inputs/{}/{}", copies.size() + 1, std::filesystem::path(file.name).filename().string());
    if (copies.try_emplace(file.name, copy).second) {
      create_directories((folder / copy).parent_path());
      write_atomically(folder / copy, file.text);
    }
    listed.resize(item.value_or(0));
    listed.push_back(copies[file.name]);
    config.set(key, item ? Value::list(listed) : Value::scalar(listed.back()));
  }
  return config;
}

void store_config(const std::filesystem::path& folder, const Settings& settings) {
  Copies copies;
  write_atomically(folder / config_file, yaml_text(self_contained(folder, settings, copies)));
}

Value stored_config(const std::filesystem::path& folder) {
  if (std::error_code ignored; !exists(folder / config_file, ignored))
    throw InputError({folder}, "this is not a run folder: it has no config.yaml");
  return load_config(folder / config_file);
}

void amend_stored_config(const std::filesystem::path& folder, std::string_view key, const Value& value) {
  Value config = stored_config(folder);
  config.set(key, value);
  write_atomically(folder / config_file, yaml_text(config));
}

Hash search_hash(Value config) {
  for (const auto key : {"stop", "output", "evaluation.test_episodes", "evaluation.test_seed"})
    config.erase(key);
  std::string text;
  spell_out(config, text);
  return hash_of(text);
}

}  // namespace gparcade
