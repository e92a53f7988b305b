#include "experiments/compare/amendment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "experiments/compare/folder.hpp"
#include "experiments/compare/outline.hpp"
#include "experiments/io/json.hpp"
#include "experiments/results/own_stops.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/run/stored_run.hpp"

namespace gparcade {
namespace {

namespace fs = std::filesystem;

/// For each variant, the folders of the runs that have begun.
std::vector<std::vector<fs::path>> begun_runs(const fs::path& folder, const Design& design) {
  std::vector<std::vector<fs::path>> all;
  for (const VariantResult& variant : outline_of(design, 1).variants) {
    std::vector<fs::path>& runs = all.emplace_back();
    for (int i = 0; i < design.keys.runs; ++i)
      if (fs::path run = folder / variant.run_folder(variant.first_seed + i); exists(run / config_file))
        runs.push_back(std::move(run));
  }
  return all;
}

Hash search_of(const Experiment& experiment) {
  Value config = with_contents(experiment.settings);
  config.erase("seed");
  return search_hash(config);
}

/// The runs of one variant must all be of the same search.
void reject_if_edited(const fs::path& folder, const Variant& variant, const std::vector<fs::path>& runs,
                      const Catalog& catalog) {
  reject_if_inputs_edited(variant.experiment.settings);
  if (!runs.empty() &&
      search_of(Experiment(stored_config(runs.front()), catalog)) != search_of(variant.experiment))
    throw InputError({folder / config_file},
                     fmt::format("the variant {} has changed since its runs began", in_quotes(variant.name)));
}

/// Whether a variant has results of more runs than it has folders. Going on would write over those results.
bool has_lost_runs(const fs::path& folder, const std::vector<std::vector<fs::path>>& begun) try {
  const Json variants = Json::parse(std::ifstream(folder / comparison_file)).at("variants");
  for (std::size_t i = 0; i < std::min(variants.size(), begun.size()); ++i)
    if (variants[i].at("runs").get<std::size_t>() > begun[i].size()) return true;
  return false;
} catch (const Json::exception&) {
  return false;
}

void replace_stops(Value& config, const Value& stops) {
  config.set("stop", stops);
  if (const Value* found = config.find("compare.variants")) {
    Value variants = *found;
    for (Value& variant : variants.items) variant.erase("stop");
    config.set("compare.variants", std::move(variants));
  }
}

/// Takes `compare.runs` out of the changes, and puts it in the config.
void raise_runs(Value& config, Value& changes, int before) {
  const Value* runs = changes.find("compare.runs");
  if (runs == nullptr || changes.find("compare")->items.size() > 1) return;
  config.set("compare.runs", *runs);
  changes.erase("compare");
  if (const Settings keys = Settings(config).section("compare"); CompareKeys(keys).runs < before)
    keys.reject("runs", fmt::format("it can only be raised, from {}", before));
}

}  // namespace

void amend_comparison(const fs::path& folder, Value changes, const Catalog& catalog) {
  Value config = stored_config(folder);
  const Design before = Design::stored(config, catalog);
  const std::vector<std::vector<fs::path>> begun = begun_runs(folder, before);
  for (std::size_t i = 0; i < begun.size(); ++i)
    reject_if_edited(folder, before.variants[i], begun[i], catalog);

  const bool has_changes = !changes.items.empty();
  raise_runs(config, changes, before.keys.runs);
  const std::optional<Value> stops = replacement_stops(changes);
  // A run that was removed is made again, but only as it was, and only beside others.
  if ((stops || std::ranges::all_of(begun, &std::vector<fs::path>::empty)) && has_lost_runs(folder, begun))
    throw InputError(
        {folder},
        "this comparison has results of runs whose folders are gone. Nothing was changed; `compare` on "
        "its config.yaml repeats it in a new folder");
  if (stops) replace_stops(config, *stops);
  const std::optional<Design> after =
      has_changes ? std::optional(Design::stored(config, catalog)) : std::nullopt;
  for (std::size_t i = 0; i < begun.size(); ++i) {
    const Experiment& stored = before.variants[i].experiment;
    for (const fs::path& run : begun[i]) {
      // One that was extended by hand did not come this far under the stored stops.
      const bool has_own_stops =
          is_finished(run) && ended_by_other_stops(run, *stored.settings.resolved().find("stop"));
      if (has_own_stops && !stops) reject_other_stops(run);
      if (stops)
        reject_if_cut_short(run, after->variants[i].experiment, has_own_stops ? Stop() : stored.plan.stop);
    }
  }

  // Without its summary, a run goes on to its new stops, or writes again what a full disk cut short.
  for (const std::vector<fs::path>& runs : begun)
    for (const fs::path& run : runs)
      if (stops || !is_finished(run)) remove(run / summary_file);
  if (after) store_design(folder, *after);
}

}  // namespace gparcade
