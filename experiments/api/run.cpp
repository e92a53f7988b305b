// The library's `run` and `resume`: a run writes its folder, and then a report is made from that.

#include "experiments/run/run.hpp"

#include <fmt/format.h>

#include "experiments/report/report.hpp"
#include "experiments/results/comparison.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/run/run_loop.hpp"
#include "experiments/run/stored_run.hpp"

namespace gparcade {
namespace {

namespace fs = std::filesystem;

void add_report(const OutputFolder& folder, const Experiment& experiment) {
  folder.write([&] {
    if (experiment.output.report && !exists(folder / report_file))
      write_run_report(folder.path(), experiment);
  });
}

/// The comparison would count the longer run under its own budget.
void reject_if_compared(const fs::path& folder) {
  const fs::path variant = canonical(folder).parent_path(), comparison = variant.parent_path();
  if (variant.filename().string().starts_with("variant-") && is_comparison_folder(comparison))
    throw InputError({folder},
                     fmt::format("this run is part of a comparison, whose runs share their stops. Resume {} "
                                 "to extend them all, or extend a copy of this folder",
                                 comparison.string()));
}

}  // namespace

RunSummary run(const Experiment& experiment, const RunOptions& options) {
  if (options.folder.empty()) return start_run(experiment, nullptr, options);
  const OutputFolder folder(options.folder, OutputFolder::Is::fresh, *options.carrier);
  RunSummary summary = start_run(experiment, &folder, options);
  add_report(folder, experiment);
  return summary;
}

std::optional<RunSummary> resume(const RunOptions& options, const Value& changes, const Catalog& catalog) {
  reject_unless_run_folder(options.folder);
  const OutputFolder folder(options.folder, OutputFolder::Is::stored, *options.carrier);
  const Value stored = stored_config(folder.path());
  Value config = stored;
  const std::optional<Value> stops = replacement_stops(changes);
  if (stops) config.set("stop", *stops);
  const Experiment experiment(config, catalog);

  if (stops) reject_if_compared(folder.path());
  std::optional<RunSummary> summary;
  if (stops || !is_finished(folder.path())) {
    const Stop before(Settings(stored).section("stop"),
                      experiment.plan.evaluation.validation_arena(*experiment.arena).perfect_score);
    reject_if_cut_short(folder.path(), experiment, before);
    summary = continue_run(experiment, folder, options);
  } else {
    // Better to learn now that it could not be extended.
    check_checkpoint(experiment, folder);
  }
  add_report(folder, experiment);
  return summary;
}

}  // namespace gparcade
