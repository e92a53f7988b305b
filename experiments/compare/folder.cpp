#include "experiments/compare/folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/compare/drafts.hpp"
#include "experiments/config/yaml.hpp"
#include "experiments/io/csv.hpp"
#include "experiments/io/files.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/results/runs_csv.hpp"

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
  std::vector<std::vector<std::string>> labels;
  for (const Variant& variant : design.variants) {
    if (variant.whole) continue;
    variants.emplace_back(self_contained(folder, variant.experiment.settings, copies)).key = variant.name;
    labels.emplace_back();
    for (const auto& [column, text] : variant.labels)
      labels.back().push_back(fmt::format("{}={}", column, text));
  }
  const Value first = variants.front();
  const bool has_variants =
      !design.ablation || design.keys.variants.is_given() || design.keys.grid.is_given();
  Value config;
  if (has_variants)
    move_shared(first, "", variants, config);
  else
    config = first;
  for (std::size_t i = 0; i < variants.size(); ++i)
    if (!labels[i].empty()) variants[i].set(labels_key, Value::list(labels[i]));
  config.set("compare.runs", Value::scalar(std::to_string(design.keys.runs)));
  if (design.keys.measure.is_given()) config.set("compare.measure", design.keys.measure);
  if (design.ablation)
    config.set("compare.ablation", design.keys.ablation);
  else if (design.baseline)
    config.set("compare.baseline", Value::scalar(design.variants[*design.baseline].name));
  if (has_variants) config.set("compare.variants", {.kind = Value::Kind::map, .items = std::move(variants)});
  update(folder / config_file, yaml_text(config));
}

bool holds_design(const fs::path& folder) { return stored_config(folder).find("compare") != nullptr; }

bool store_results(const fs::path& folder, const Comparison& comparison) {
  update(folder / runs_file, runs_csv(comparison));
  update(folder / timing_file, timing_csv(comparison));
  return update(folder / comparison_file, comparison_json(comparison));
}

}  // namespace gparcade
