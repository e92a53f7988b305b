#include "experiments/run/run.hpp"

#include <fmt/core.h>

#include "experiments/cli/commands.hpp"
#include "experiments/cli/progress_display.hpp"
#include "experiments/compare/folder.hpp"
#include "experiments/io/folder_lock.hpp"
#include "experiments/io/interrupt.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/run/memory.hpp"

namespace gparcade {
namespace {

void print_summary(const RunSummary& summary, const std::filesystem::path& folder) {
  const History& history = summary.history;
  const ScoreSummary& test = summary.test;
  fmt::print("Evolved {} generations in {:.2f} s{}: {} programs, {:.3g} M moves/s.\n", history.generations,
             summary.seconds, summary.ending == Ending::target ? ", and reached the target" : "",
             history.individuals, static_cast<double>(history.ticks_simulated) / summary.seconds / 1e6);
  fmt::print("The champion has {} nodes and depth {}, and is from generation {}.\n",
             history.champion.program.size(), depth_of(history.champion.program),
             history.champion.generation);
  if (summary.arena->has_chance)
    fmt::print("On {} unseen episodes it scores {:.6g} (95% interval {:.6g} to {:.6g}){}.\n", test.episodes,
               test.mean, test.ci95.low, test.ci95.high,
               test.win_rate ? fmt::format(" and wins {:.1f}%", 100 * *test.win_rate) : "");
  else
    fmt::print(
        "It scores {:.6g}{}. This level has no chance, so that is the episode that it was trained on.\n",
        test.mean, test.win_rate == 1 ? " and wins" : "");
  fmt::print("Saved in {}\n", folder.string());
}

/// Shows the progress and the result of `work`, which runs or resumes with the options that it is given.
template <class Work>
void attend(const Invocation& invocation, const std::filesystem::path& folder, Work work) {
  ProgressDisplay display(invocation);
  const auto show = [&](const Progress& progress) {
    display.show(progress);
    return true;
  };
  const std::optional<RunSummary> summary = work(RunOptions{folder, show, &invocation.carrier});
  display.clear();
  if (!invocation.carrier.leads()) return;
  if (invocation.json())
    fmt::print("{}", read_text_file(folder / summary_file).text);
  else if (summary)
    print_summary(*summary, folder);
  else
    fmt::print("{} is finished. To extend it, add --set stop.generations=N.\n", folder.string());
}

void start_run(const Invocation& invocation) {
  catch_interrupts();
  const Experiment experiment(invocation.config(invocation.operands[0]), invocation.catalog);
  Carrier& carrier = invocation.carrier;
  check_memory(experiment, carrier.ranks());
  std::string folder = invocation.text("out").value_or("");
  if (folder.empty() && carrier.leads()) folder = make_numbered_folder(experiment.arena->name);
  attend(invocation, carrier.share(folder).front(),
         [&](const RunOptions& options) { return run(experiment, options); });
}

void resume_run(const Invocation& invocation) {
  catch_interrupts();
  if (holds_design(invocation.operands[0])) return continue_comparison(invocation);
  attend(invocation, invocation.operands[0], [&](const RunOptions& options) {
    return resume(options, invocation.changes(), invocation.catalog);
  });
}

}  // namespace

Command run_command() {
  return {"run",
          "CONFIG",
          "Evolves a player, and writes a run folder.",
          {{"seed", "N", "short for --set seed="},
           {"out", "DIR", "a new or empty folder (default: runs/GAME-1, or the next free number)"}},
          {"run snake", "run ant/koza --seed 7 --out runs/koza",
           "run my.yaml --set population.size=2000 --set stop.seconds=10"},
          start_run,
          true};
}

Command resume_command() {
  return {"resume",
          "DIR",
          "Continues a run or a comparison.\nAny --set stop.KEY= replaces all the stored stops, which "
          "extends it. "
          "They count from its start.",
          {},
          {"resume runs/snake-1", "resume runs/snake-1 --set stop.generations=2000"},
          resume_run,
          true};
}

}  // namespace gparcade
