#include "experiments/compare/workers.hpp"

#include <algorithm>
#include <mutex>

#include "experiments/io/interrupt.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/run/control_group.hpp"
#include "experiments/run/run_loop.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {
namespace {

void start_or_resume(const Variant& variant, Seed seed, const std::filesystem::path& folder,
                     const Catalog& catalog) {
  const Settings& settings = variant.experiment.settings;
  const bool has_begun = exists(folder / config_file);
  // A run that was killed before it stored its config may have copied its inputs.
  if (!has_begun) remove_all(folder / inputs_folder);
  const OutputFolder held(folder, has_begun ? OutputFolder::Is::stored : OutputFolder::Is::fresh,
                          Carrier::alone());
  Value config = has_begun ? stored_config(folder) : *settings.given("");
  if (has_begun) {
    config.set("stop", *settings.resolved().find("stop"));
    continue_run(Experiment(config, catalog), held, {folder});
    return;
  }
  config.set("seed", Value::scalar(std::to_string(seed)));
  config.set("output.report", Value::scalar("false"));
  if (std::ranges::count(measures_of(variant.experiment.arena->manual), variant.measure,
                         &NamedMeasure::name) == 0) {
    std::vector<std::string> formulas{variant.measure};
    for (const MeasureFormula& own : variant.experiment.reported) formulas.push_back(own.text());
    config.set("output.measures", Value::list(formulas));
  }
  start_run(Experiment(config, catalog), &held, {folder});
}

/// What the threads of one process share.
class Crew {
 public:
  Crew(const Design& design, const Comparison& so_far, const OutputFolder& folder,
       const CompareOptions& options)
      : design_(design),
        so_far_(so_far),
        folder_(folder),
        options_(options),
        finished_(so_far.runs_finished()) {}

  /// It never throws: that would cancel the parallel loops of the other threads' runs half-way.
  void work() {
    try {
      while (const std::optional<std::size_t> number = next_run()) make(*number);
    } catch (const Interrupted&) {
      // The run has saved itself, and the caller sees the interrupt too.
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
    }
  }

  void rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

  RunSummaries made;

 private:
  std::optional<std::size_t> next_run() {
    const std::lock_guard lock(mutex_);
    if (failure_ || interrupt_requested()) return std::nullopt;
    const std::size_t number = take_ticket_();
    return number < so_far_.runs_planned() ? std::optional(number) : std::nullopt;
  }

  /// The variants take turns, so that they meet the same load on the machine, and a part is a fair sample.
  void make(std::size_t number) {
    const std::size_t index = number % design_.variants.size();
    const Seed seed = so_far_.variants[index].first_seed + number / design_.variants.size();
    const std::filesystem::path folder = folder_ / so_far_.variants[index].run_folder(seed);
    folder_.check();
    if (exists(folder / summary_file)) return;
    start_or_resume(design_.variants[index], seed, folder, *design_.catalog);
    const RunResult result = read_run_result(folder, seed).value();
    const std::lock_guard lock(mutex_);
    if (folder_.carrier.ranks() > 1)
      made[so_far_.variants[index].run_folder(seed)] = read_text_file(folder / summary_file).text;
    if (!options_.on_run) return;
    options_.on_run({design_.variants[index], result, ++finished_, so_far_.runs_planned()});
  }

  const Design& design_;
  const Comparison& so_far_;
  const OutputFolder& folder_;
  const CompareOptions& options_;
  std::mutex mutex_;
  std::function<std::size_t()> take_ticket_ = options_.carrier->ticket_machine();
  std::size_t finished_;
  std::exception_ptr failure_;
};

}  // namespace

int runs_at_once(const Design& design, const Carrier& processes) {
  int runs = design.timed() ? std::min({thread_count(), core_count(), allowed_cores()}) : thread_count();
  for (const Variant& variant : design.variants)
    runs = std::min(runs, variant.experiment.arena->thread_safe
                              ? std::max(variant.most_at_once / processes.ranks_on_this_node(), 1)
                              : 1);
  return runs;
}

RunSummaries make_runs(const Design& design, const Comparison& so_far, const OutputFolder& folder,
                       const CompareOptions& options) {
  Crew crew(design, so_far, folder, options);
  parallel_for(runs_at_once(design, folder.carrier), [&](std::size_t) {
    // Idle threads help the last runs, except against the clock, where that would favour them.
    (design.timed() ? on_this_thread : undistracted)([&] { crew.work(); });
  });
  crew.rethrow_failure();
  return std::move(crew.made);
}

}  // namespace gparcade
