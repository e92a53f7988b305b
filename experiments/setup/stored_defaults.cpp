#include "experiments/setup/stored_defaults.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

#include "experiments/setup/experiment.hpp"
#include "experiments/setup/game_setup.hpp"
#include "gp/evolve/textbook.hpp"
#include "gp/support/overlay.hpp"

namespace gparcade {
namespace {

/// For each key, whether it has its default wherever it was read.
using Defaults = std::map<std::string, bool>;

/// A stage's option falls back on the game's, so the two count as one key.
std::string outside_stages(const std::string& key) {
  const std::size_t game = key.starts_with("stages.") ? key.find(".game.") : std::string::npos;
  return game == std::string::npos ? key : key.substr(game + 1);
}

void note_defaults(const Settings& settings, Defaults& defaults) {
  for (const KeyHelp& key : settings.keys()) {
    const Value* value = settings.resolved().find(key.key);
    bool& is_default = defaults.try_emplace(outside_stages(key.key), true).first->second;
    is_default = is_default && value != nullptr && shown(*value) == key.fallback;
  }
}

void erase_defaults(Value& config, const Defaults& defaults) {
  std::vector<std::string> prefixes{""};
  if (const Value* stages = config.find("stages"))
    for (const Value& stage : stages->items) prefixes.push_back("stages." + stage.key + ".");
  // The stops of a stored run are its budget, whoever chose them.
  for (const auto& [key, is_default] : defaults)
    if (is_default && !key.starts_with("stop."))
      for (const std::string& prefix : prefixes) config.erase(prefix + key);
}

/// Nobody types all of these.
bool is_resolved(const Value& config) {
  return std::ranges::all_of(std::array{"functions.type", "islands.emigrants", "evaluation.test_seed"},
                             [&](const char* key) { return config.find(key) != nullptr; });
}

}  // namespace

void free_defaults(Value& config, const Catalog& catalog) {
  if (!is_resolved(config)) return;
  const Value* variants = config.find("compare.variants");
  Defaults defaults;
  try {
    for (const Value& changes : variants != nullptr ? variants->items : std::vector<Value>(1)) {
      Value variant = config;
      overlay(variant, changes);
      variant.erase("labels");
      note_defaults(Experiment(variant, catalog).settings, defaults);
    }
  } catch (const InputError&) {
    return;  // The changes may mend it.
  }
  // With its method named, a part of the search keeps its form, whichever keys are taken out or laid over it.
  for (const char* key :
       {"selection.method", "evaluation.episodes", "population.max_nodes", "islands.topology"})
    defaults.erase(key);
  std::erase_if(defaults, [](const auto& entry) { return entry.first.starts_with("variation."); });
  const Value stored = config;
  erase_defaults(config, defaults);
  complete_tuned_parts(config, stored);
}

void free_defaults_of_play(Value& config, const Catalog& catalog) {
  Defaults defaults;
  try {
    note_defaults(GameSetup(config, catalog).settings, defaults);
  } catch (const InputError&) {
    return;  // Likewise.
  }
  erase_defaults(config, defaults);
}

}  // namespace gparcade
