#include "experiments/compare/compare.hpp"

#include <fmt/format.h>

#include "experiments/cli/commands.hpp"
#include "experiments/cli/host.hpp"
#include "experiments/io/stopwatch.hpp"
#include "experiments/results/wording.hpp"
#include "experiments/statistics/figures.hpp"
#include "gp/support/counted.hpp"

namespace gparcade {
namespace {

/// Prints a line for a run that has finished, at most once a second.
class RunTicker {
 public:
  void operator()(const FinishedRun& run) {
    ++made_;
    if (clock_.seconds() < next_at_) return;
    next_at_ = clock_.seconds() + 1;
    const double left = clock_.seconds() / made_ * static_cast<double>(run.planned - run.finished);
    fmt::print(stderr, "run {} of {}, about {:.0f} s left: {}, seed {}, scores {}\n", run.finished,
               run.planned, left, run.variant.name, run.result.seed, figure(run.result.test_mean));
  }

 private:
  Stopwatch clock_;
  double made_ = 0;
  double next_at_ = 0;
};

CompareOptions options_for(const Invocation& invocation, const std::filesystem::path& folder) {
  CompareOptions options{.folder = folder, .carrier = &invocation.carrier};
  if (!invocation.quiet()) options.on_run = RunTicker();
  if (invocation.host != nullptr) options.on_run = invocation.host->on_run;
  return options;
}

void print_results(const Invocation& invocation, const std::filesystem::path& folder,
                   const Comparison& comparison) {
  if (invocation.json()) return invocation.print(comparison_json(comparison));
  fmt::print("{}\nSaved in {}\n", comparison_text(comparison), folder.string());
}

void start_comparison(const Invocation& invocation) {
  invocation.save_on_interrupt();
  const Value config = invocation.config(invocation.operands[0]);
  if (config.find("compare") == nullptr || config.find("compare")->kind == Value::Kind::null)
    throw InputError(config.place,
                     "there is nothing to compare: add compare.variants, compare.grid or compare.ablation, "
                     "or --runs N to repeat this config on many seeds");
  const Design design(config, invocation.catalog);

  const Experiment& first = design.variants.front().experiment;
  if (first.output.champions)
    invocation.remark("A comparison prints no programs, so output.champions has no effect.");

  const std::filesystem::path folder = output_folder(invocation, first.arena->name + "-comparison");
  if (!invocation.quiet())
    fmt::print(stderr, "Making {} of {} in {}\n", counted(design.keys.runs, "run"),
               counted(design.variants.size(), "variant"), folder.string());
  print_results(invocation, folder, compare(design, options_for(invocation, folder)));
}

}  // namespace

void continue_comparison(const Invocation& invocation) {
  const std::string& folder = invocation.operands[0];
  print_results(invocation, folder,
                resume_comparison(options_for(invocation, folder), invocation.changes(), invocation.catalog));
}

Command compare_command() {
  return {"compare",
          "CONFIG",
          "Runs each variant on many seeds, and tests the differences.",
          {{"runs", "N", "for each variant; short for --set compare.runs="},
           {"seed", "N", "of each variant's first run; short for --set seed="},
           {"out", "DIR", "a new or empty folder; without it, the next free runs/GAME-comparison-N"}},
          {"compare snake/function-sets", "compare ant/koza --set compare.grid.selection.size=2,4,7",
           "compare ant/koza --set compare.ablation=true --runs 100"},
          start_comparison,
          {},
          true};
}

}  // namespace gparcade
