#include "experiments/compare/compare.hpp"

#include <fmt/core.h>

#include "experiments/compare/folder.hpp"
#include "experiments/compare/outline.hpp"
#include "experiments/compare/workers.hpp"
#include "experiments/io/folder_lock.hpp"
#include "experiments/io/interrupt.hpp"
#include "experiments/io/version.hpp"
#include "experiments/report/report.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/run/run.hpp"

namespace gparcade {
namespace {

namespace fs = std::filesystem;

/// For a locked folder that has its config. The design is read from there, so a new comparison takes the same
/// path as a resumed one, and neither depends on a file outside.
Comparison complete(const CompareOptions& options, const Catalog& catalog) {
  const fs::path& folder = options.folder;
  Carrier& carrier = *options.carrier;
  carrier.wait_for_all();
  const Design design = Design::stored(stored_config(folder), catalog);
  Comparison comparison = outline_of(design, runs_at_once(design) * carrier.ranks());
  read_runs(folder, comparison);
  if (!comparison.finished() && carrier.leads()) store_results(folder, comparison);
  // The budget of a finished comparison tells of the machine that ran it.
  if (comparison.finished() && is_comparison_folder(folder))
    comparison.budget = read_comparison_outline(folder).budget;

  carrier.wait_for_all();
  make_runs(design, comparison, options);
  carrier.wait_for_all();

  if (!carrier.leads()) return comparison;
  read_runs(folder, comparison);
  if (store_results(folder, comparison)) remove(folder / report_file);
  if (!comparison.finished())
    throw Interrupted(fmt::format("interrupted and saved after {} of {} runs; continue with: {} resume {}",
                                  comparison.runs_finished(), comparison.runs_planned(), program_name(),
                                  folder.string()));
  if (design.variants.front().experiment.output.report && !exists(folder / report_file))
    write_report(folder, catalog);
  return comparison;
}

Hash search_of(const Experiment& experiment) {
  Value config = experiment.settings.resolved();
  for (const NamedFile& named : experiment.settings.files())
    config.set(named.key, Value::scalar(named.file.text));
  return search_hash(config);
}

/// The runs of one variant must all be of the same search.
void reject_if_edited(const fs::path& folder, const Design& design, const Comparison& so_far) {
  for (std::size_t i = 0; i < design.variants.size(); ++i) {
    const fs::path first = folder / so_far.variants[i].run_folder(so_far.variants[i].first_seed);
    if (exists(first / config_file) && search_of(Experiment(stored_config(first), *design.catalog)) !=
                                           search_of(design.variants[i].experiment))
      throw InputError({folder / config_file}, fmt::format("the variant {} has changed since its runs began",
                                                           in_quotes(design.variants[i].name)));
  }
}

/// Finished runs become unfinished, so that they go on to their new stops.
void reopen_runs(const fs::path& folder, const Design& design, const Comparison& so_far) {
  const Experiment& experiment = design.variants.front().experiment;
  for (const VariantResult& variant : so_far.variants)
    for (const RunResult& run : variant.runs)
      if (run.generations > experiment.plan.stop.generations.value_or(run.generations))
        experiment.settings.reject(
            "stop.generations",
            fmt::format("{} has already had {} generations", variant.run_folder(run.seed), run.generations));
  for (const VariantResult& variant : so_far.variants)
    for (const RunResult& run : variant.runs) remove(folder / variant.run_folder(run.seed) / summary_file);
}

void replace_stops(Value& config, const Value& stops) {
  config.set("stop", stops);
  if (const Value* found = config.find("compare.variants")) {
    Value variants = *found;
    for (Value& variant : variants.items) variant.erase("stop");
    config.set("compare.variants", std::move(variants));
  }
}

void amend(const fs::path& folder, Value changes, const Catalog& catalog) {
  Value config = stored_config(folder);
  const Design before = Design::stored(config, catalog);
  Comparison so_far = outline_of(before, 1);
  reject_if_edited(folder, before, so_far);
  if (changes.items.empty()) return;

  if (const Value* runs = changes.find("compare.runs");
      runs != nullptr && changes.find("compare")->items.size() == 1) {
    config.set("compare.runs", *runs);
    changes.erase("compare");
  }
  const std::optional<Value> stops = replacement_stops(changes);
  if (stops) replace_stops(config, *stops);
  const Design after = Design::stored(config, catalog);
  if (after.keys.runs < before.keys.runs)
    Settings(config).reject("compare.runs", fmt::format("it can only be raised, from {}", before.keys.runs));
  read_runs(folder, so_far);
  if (stops) reopen_runs(folder, after, so_far);
  store_design(folder, after);
}

}  // namespace

Comparison compare(const Design& design, const CompareOptions& options) {
  std::optional<FolderLock> lock;
  if (options.carrier->leads()) {
    lock = FolderLock::on_new(options.folder);
    store_design(options.folder, design);
  }
  return complete(options, *design.catalog);
}

Comparison resume_comparison(const CompareOptions& options, const Value& changes, const Catalog& catalog) {
  std::optional<FolderLock> lock;
  if (options.carrier->leads()) {
    lock.emplace(options.folder);
    amend(options.folder, changes, catalog);
  }
  return complete(options, catalog);
}

}  // namespace gparcade
