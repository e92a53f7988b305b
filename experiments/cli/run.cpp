#include "experiments/run/run.hpp"

#include <fmt/format.h>

#include "experiments/cli/commands.hpp"
#include "experiments/cli/host.hpp"
#include "experiments/cli/progress_display.hpp"
#include "experiments/compare/ablation.hpp"
#include "experiments/compare/folder.hpp"
#include "experiments/io/output_folder.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/results/wording.hpp"
#include "experiments/run/memory.hpp"
#include "experiments/statistics/figures.hpp"
#include "gp/support/counted.hpp"

namespace gparcade {
namespace {

std::string reason_of(const RunSummary& summary) {
  switch (summary.ending) {
    case Ending::target: return ", and reached the target";
    case Ending::stalled: return ", and stalled";
    case Ending::ticks: return fmt::format(", and simulated {} ticks", summary.history.ticks_simulated);
    default: return "";
  }
}

std::string test_result_of(const RunSummary& summary) {
  const ScoreSummary& test = summary.test;
  const std::string mean = fmt::format("scores {:.6g}", test.mean);
  const std::string wins = test.episodes == 1 ? (test.win_rate == 1 ? " and wins" : "")
                           : test.win_rate    ? " and wins " + percent(test.win_rate)
                                              : "";
  if (!summary.test_is_unseen && test.episodes == 1 && !summary.tested_elsewhere)
    return fmt::format("It {}{}. This level is deterministic, so that is the episode that it was {} on.",
                       mean, wins, summary.unfinished_stage ? "chosen" : "trained");
  const std::string caveat =
      summary.test_is_unseen ? ""
                             : " The test has a deterministic level that it was also trained or chosen on.";
  if (test.exact)
    return fmt::format(
        "On {} it {}{}.{}",
        counted(test.episodes, summary.test_is_unseen ? "unseen deterministic level" : "deterministic level"),
        mean, wins, caveat);
  if (test.episodes == 1)
    return fmt::format("On one unseen episode it {}{}. One gives no interval.", mean, wins);
  const std::string spread =
      test.min == test.max ? " in each"
                           : fmt::format(" (95% interval {:.6g} to {:.6g})", test.ci95.low, test.ci95.high);
  return fmt::format("On {} {}episodes{} it {}{}{}.{}", test.episodes,
                     summary.test_is_unseen ? "unseen " : "",
                     summary.tested_elsewhere ? " under evaluation.test_on" : "", mean, spread, wins, caveat);
}

void print_summary(const RunSummary& summary, const std::filesystem::path& folder) {
  const History& history = summary.history;
  fmt::print("Evolved {} in {:.2f} s{}: {} programs, {:.3g} M moves/s.\n",
             counted(history.generations, "generation"), summary.seconds, reason_of(summary),
             history.individuals, summary.ticks_per_second / 1e6);
  fmt::print("The champion has {} and depth {}, and is from generation {}.\n",
             counted(history.champion.program.size(), "node"), depth_of(history.champion.program),
             history.champion.generation);
  fmt::print("{}\n{}Saved in {}\n", test_result_of(summary),
             summary.test.levels.empty() ? "" : aligned(level_rows(summary.test.levels)), folder.string());
}

/// Shows the progress and the result of `work`, which runs or resumes with the options that it is given.
template <class Work>
void attend(const Invocation& invocation, const std::filesystem::path& folder, Work work) {
  ProgressDisplay display(invocation);
  const auto show = [&](const Progress& progress) {
    display.show(progress);
    if (invocation.host != nullptr) invocation.host->on_generation(progress);
    return true;
  };
  const std::optional<RunSummary> summary = work(RunOptions{
      folder, show, &invocation.carrier, invocation.host != nullptr ? invocation.host->on_record : nullptr});
  display.clear();
  if (summary && summary->unfinished_stage)
    invocation.remark(fmt::format("The run ended in the stage {}, so it never trained on the game itself.",
                                  in_quotes(*summary->unfinished_stage)));
  if (invocation.json())
    invocation.print(summary ? summary_json(*summary) : read_text_file(folder / summary_file).text);
  else if (summary)
    print_summary(*summary, folder);
  else
    fmt::print("{} is finished. To extend it, add --set stop.generations=N.\n", folder.string());
}

/// For keys that look as if they turned something on.
void remark_on_idle_keys(const Invocation& invocation, const Value& config, const Experiment& experiment) {
  // A run's own config spells out the defaults too.
  const bool is_stored = std::filesystem::path(invocation.operands[0]).filename() == config_file;
  for (const auto& [key, why, when, primitive] : experiment.settings.idle_keys()) {
    if (const Value* given = config.find(key); given == nullptr || !given->is_given()) continue;
    if (key == "objectives" || key == "behaviours")
      invocation.remark(
          fmt::format("`{}` has no effect {}; it only describes the last generation.", key, why));
    else if (key == "memory.registers" && !is_stored &&
             std::ranges::count(primitives_in_use(experiment), primitive) == 0)
      invocation.remark(fmt::format("`{}` has no effect {}, which `primitives.with` can add.", key, why));
  }
}

void start_run(const Invocation& invocation) {
  invocation.save_on_interrupt();
  const Value config = invocation.config(invocation.operands[0]);
  const Experiment experiment(config, invocation.catalog);
  check_memory(experiment, invocation.carrier);
  if (const Value* compare = config.find("compare"); compare != nullptr && compare->is_given())
    invocation.remark(
        "This makes one run, without the config's section `compare`; the command `compare` uses that.");
  remark_on_idle_keys(invocation, config, experiment);
  attend(invocation, output_folder(invocation, experiment.arena->name),
         [&](const RunOptions& options) { return run(experiment, options); });
}

void resume_run(const Invocation& invocation) {
  invocation.save_on_interrupt();
  if (holds_design(invocation.operands[0])) return continue_comparison(invocation);
  attend(invocation, invocation.operands[0], [&](const RunOptions& options) {
    return resume(options, invocation.changes(), invocation.catalog);
  });
}

}  // namespace

std::filesystem::path output_folder(const Invocation& invocation, std::string_view stem) {
  std::filesystem::path folder = invocation.has("out") ? std::filesystem::path(*invocation.text("out"))
                                                       : OutputFolder::numbered(stem, invocation.carrier);
  if (invocation.host != nullptr) invocation.host->on_new_folder(folder);
  return folder;
}

Command run_command() {
  return {"run",
          "CONFIG",
          "Evolves a player, and writes a run folder.",
          {{"seed", "N", "short for --set seed="},
           {"out", "DIR", "a new or empty folder; without it, the next free runs/GAME-N"}},
          {"run snake", "run ant/koza --seed 7 --out runs/koza",
           "run my.yaml --set population.size=2000 --set stop.seconds=10"},
          start_run,
          {},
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
          {"game", "level"},
          true};
}

}  // namespace gparcade
