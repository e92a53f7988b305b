#include "experiments/results/run_folder.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>

#include "experiments/config/config.hpp"
#include "experiments/config/yaml.hpp"
#include "experiments/io/files.hpp"
#include "experiments/io/folder_lock.hpp"
#include "experiments/results/comparison.hpp"
#include "experiments/results/migrations.hpp"

namespace gparcade {
namespace {

void spell_out(const Value& value, std::string& text) {
  text.append(value.key).append("=").append(value.text).append("(");
  for (const Value& item : value.items) spell_out(item, text);
  text += ')';
}

/// The resolved config, with the text that `name` gives for each file.
template <class Name>
Value with_files_as(const Settings& settings, Name name) {
  Value config = settings.resolved();
  for (const auto& [key, file, item] : settings.files()) {
    Value value = Value::scalar(name(file));
    if (item) {
      const Value& resolved = *config.find(key);
      Value list = resolved.kind == Value::Kind::list ? resolved : Value::list({""});
      list.items.at(*item) = std::move(value);
      value = std::move(list);
    }
    config.set(key, std::move(value));
  }
  return config;
}

std::string checksum_of(const TextFile& file) { return fmt::format("{:016x}\n", hash_of(file.text)); }

/// Beside the numbered folder that holds the copy.
std::filesystem::path checksum_path(const std::filesystem::path& copy) {
  return copy.parent_path() += ".xxh3";
}

/// Without the defaults and the tidying that a config gets when it is loaded.
Value config_as_written(const std::filesystem::path& folder) {
  return read_yaml(read_text_file(folder / config_file), folder);
}

/// Any one of these marks a folder as ours.
constexpr std::array signs = {lock_file,       generations_file, champion_file,
                              checkpoint_file, summary_file,     comparison_file};
constexpr std::array other_own_files = {config_file,       timing_file,        test_file,   report_file,
                                        inputs_folder,     "front.csv",        "map.csv",   runs_file,
                                        hall_of_fame_file, best_programs_file, events_file, operators_file};

}  // namespace

bool is_run_folder(const std::filesystem::path& folder) {
  const auto has = [&](const char* name) {
    std::error_code ignored;
    return exists(folder / name, ignored);
  };
  return has(config_file) && std::ranges::any_of(signs, has);
}

bool belongs_to_run_folder(const std::filesystem::path& path) {
  if (!path.has_relative_path()) return false;
  const std::string name = path.extension() == partial_suffix ? path.stem() : path.filename();
  const bool has_own_name = std::ranges::count(signs, name) + std::ranges::count(other_own_files, name) > 0;
  return (has_own_name && is_run_folder(path.parent_path())) || belongs_to_run_folder(path.parent_path());
}

void reject_unless_run_folder(const std::filesystem::path& folder) {
  stored_config(folder);
  if (!is_run_folder(folder))
    throw InputError({folder},
                     "this is not a run folder: it has a config.yaml, but nothing that a run writes");
}

Value naming_copies(const Settings& settings, Copies& copies) {
  return with_files_as(settings, [&](const TextFile& file) {
    const std::string name = std::filesystem::path(file.name).filename();
    return copies.try_emplace(file.name, fmt::format("{}/{}/{}", inputs_folder, copies.size() + 1, name))
        .first->second;
  });
}

Value self_contained(const std::filesystem::path& folder, const Settings& settings, Copies& copies) {
  Copies written = copies;
  Value config = naming_copies(settings, copies);
  for (const NamedFile& named : settings.files()) {
    if (!written.try_emplace(named.file.name).second) continue;
    const std::filesystem::path copy = folder / copies.at(named.file.name);
    create_directories(copy.parent_path());
    write_atomically(copy, named.file.text);
    write_atomically(checksum_path(copy), checksum_of(named.file));
  }
  return config;
}

Value with_contents(const Settings& settings) { return with_files_as(settings, checksum_of); }

bool reject_if_inputs_edited(const Settings& settings) {
  bool all_checked = true;
  for (const NamedFile& named : settings.files()) {
    const std::filesystem::path checksum = checksum_path(named.file.name);
    if (!exists(checksum))
      all_checked = false;
    else if (read_text_file(checksum).text != checksum_of(named.file))
      throw InputError(
          {named.file.name},
          "this file has changed since the run began. Nothing was changed; put it back, or start a new "
          "run from the folder's config.yaml");
  }
  return all_checked;
}

void store_config(const std::filesystem::path& folder, const Settings& settings) {
  Copies copies;
  write_atomically(folder / config_file, yaml_text(self_contained(folder, settings, copies)));
}

Value stored_config(const std::filesystem::path& folder) {
  if (std::error_code ignored; !exists(folder / config_file, ignored))
    throw InputError({folder}, "this is not a run folder: it has no config.yaml");
  Value config = load_config(folder / config_file);
  migrate(config);
  return config;
}

void amend_stored_config(const std::filesystem::path& folder, std::string_view key, const Value& value) {
  Value config = config_as_written(folder);
  if (const Value* old = config.find(key); old != nullptr && shown(*old) == shown(value)) return;
  config.set(key, value);
  write_atomically(folder / config_file, yaml_text(config));
}

Hash search_hash(Value config) {
  for (const auto key :
       {"stop", "output", "evaluation.test_episodes", "evaluation.test_seed", "evaluation.test_on"})
    config.erase(key);
  std::string text;
  spell_out(config, text);
  return hash_of(text);
}

Hash stored_search_hash(const std::filesystem::path& folder) {
  return search_hash(config_as_written(folder));
}

}  // namespace gparcade
