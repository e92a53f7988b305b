#include "experiments/compare/folder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "experiments/config/sweep.hpp"
#include "experiments/config/yaml.hpp"
#include "experiments/io/csv.hpp"
#include "experiments/io/files.hpp"
#include "experiments/results/run_folder.hpp"

namespace gparcade {
namespace {

namespace fs = std::filesystem;

/// Takes out of the configs what they all have alike, under the map `section` at `prefix`.
void move_shared(const Value& section, const std::string& prefix, std::vector<Value>& configs,
                 Value& shared) {
  for (const Value& item : section.items) {
    const std::string key = prefix + item.key;
    const auto alike = [&](const Value& config) {
      return config.find(key) != nullptr && shown(*config.find(key)) == shown(item);
    };
    if (std::ranges::all_of(configs, alike)) {
      shared.set(key, item);
      for (Value& config : configs) config.erase(key);
    } else if (item.kind == Value::Kind::map && key != "primitives") {
      move_shared(item, key + ".", configs, shared);
    }
  }
}

std::string runs_csv(const Comparison& comparison) {
  std::string csv =
      "variant,seed,test_mean,win_rate,success,nodes,depth,generations,individuals,ticks_simulated,folder\n";
  for (const VariantResult& variant : comparison.variants)
    for (const RunResult& run : variant.runs)
      csv += fmt::format("{},{},{},{},{},{},{},{},{},{}\n", csv_field(variant.name), run.seed, run.test_mean,
                         run.win_rate ? fmt::format("{},{:d}", *run.win_rate, run.succeeded()) : ",",
                         run.nodes, run.depth, run.generations, run.individuals, run.ticks_simulated,
                         variant.run_folder(run.seed));
  return csv;
}

std::string timing_csv(const Comparison& comparison) {
  std::string csv = "variant,seed,seconds\n";
  for (const VariantResult& variant : comparison.variants)
    for (const RunResult& run : variant.runs)
      csv += fmt::format("{},{},{:.4f}\n", csv_field(variant.name), run.seed, run.seconds);
  return csv;
}

bool update(const fs::path& path, const std::string& text) {
  if (exists(path) && file_size(path) == text.size() && read_text_file(path).text == text) return false;
  write_atomically(path, text);
  return true;
}

}  // namespace

void store_design(const fs::path& folder, const Design& design) {
  Copies copies;
  std::vector<Value> variants;
  for (const Variant& variant : design.variants)
    variants.emplace_back(self_contained(folder, variant.experiment.settings, copies)).key = variant.name;
  const Value first = variants.front();
  Value config;
  if (design.ablation)
    config = first;
  else
    move_shared(first, "", variants, config);
  config.set("compare.runs", Value::scalar(std::to_string(design.keys.runs)));
  if (design.ablation) {
    config.set("compare.ablation", design.keys.ablation);
  } else {
    if (design.baseline)
      config.set("compare.baseline", Value::scalar(design.variants[*design.baseline].name));
    config.set("compare.variants", {.kind = Value::Kind::map, .items = std::move(variants)});
  }
  update(folder / config_file, yaml_text(config));
}

bool holds_design(const fs::path& folder) { return stored_config(folder).find("compare") != nullptr; }

bool store_results(const fs::path& folder, const Comparison& comparison) {
  update(folder / "runs.csv", runs_csv(comparison));
  update(folder / timing_file, timing_csv(comparison));
  return update(folder / comparison_file, comparison_json(comparison));
}

}  // namespace gparcade
