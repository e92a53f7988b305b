#include "experiments/run/recorder.hpp"

#include <fmt/format.h>
#include <ranges>

#include "experiments/results/kept_programs.hpp"
#include "experiments/results/program_file.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/run/archives.hpp"
#include "experiments/run/stored_run.hpp"
#include "gp/program/printer.hpp"

namespace gparcade {
namespace {

constexpr double least_save_interval = 1;
/// So that checkpoints take at most 1% of a run.
constexpr double interval_per_cost = 100;
/// A guess at the cost, until one has been measured.
constexpr double seconds_to_save_a_program = 1e-6;

/// What is left to tell an edited level by, where a folder has no checksums.
void reject_if_champion_scores_otherwise(const std::filesystem::path& folder, const Evolution& evolution) {
  const Champion& champion = evolution.history.champion;
  if (const double score = evolution.validate({champion.program})->score; score != champion.merit.score)
    throw InputError(
        {folder / inputs_folder},
        fmt::format("a file here has changed since the run began: the champion now scores {:.6g}, and "
                    "not {:.6g}. Nothing was changed",
                    score, champion.merit.score));
}

std::string hall_of_fame_table(const Evolution& evolution, int size) {
  std::string rows(hall_of_fame_heading);
  for (int rank = 0; const Champion& one : evolution.history.hall_of_fame | std::views::take(size))
    rows += fmt::format("{},{:.8g},{:.8g},{},{},{},{}\n", ++rank, one.merit.fitness, one.merit.score,
                        one.program.size(), one.generation, one.island,
                        one_line(one.program, evolution.arena.language()));
  return rows;
}

}  // namespace

Recorder::Recorder(const OutputFolder& folder, const Experiment& experiment, Evolution& evolution)
    : folder_(folder),
      experiment_(experiment),
      evolution_(evolution),
      stored_(spent_by(folder.path())),
      bookmark_{.config = stored_search_hash(folder.path())} {
  const bool inputs_are_checked = reject_if_inputs_edited(experiment.settings);
  if (exists(folder / checkpoint_file)) {
    bookmark_ = load_checkpoint(folder / checkpoint_file, bookmark_.config, evolution);
    if (!inputs_are_checked) reject_if_champion_scores_otherwise(folder.path(), evolution);
  }
  // All have read the folder before it changes.
  evolution.carrier.wait_for_all();
  folder.write([&] { journal_.emplace(folder.path(), bookmark_, evolution); });
  if (!is_catching_up()) take_over();
  const double programs = static_cast<double>(evolution.plan.breeding.size) * evolution.plan.migration.count;
  save_interval_ = std::max(least_save_interval, interval_per_cost * programs * seconds_to_save_a_program);
}

void Recorder::take_over() {
  folder_.write([&] {
    for (const auto stale : {report_file, summary_file}) remove(folder_ / stale);
    amend_stored_config(folder_.path(), "stop", *experiment_.settings.resolved().find("stop"));
    journal_->open();
  });
}

void Recorder::reject_other_champion() const {
  const std::string repeated = indented(evolution_.history.champion.program, evolution_.arena.language());
  if (is_finished(folder_.path()) && exists(folder_ / champion_file) &&
      !trimmed(read_text_file(folder_ / champion_file).text).ends_with(repeated))
    throw InputError(
        {folder_.path()},
        "without a checkpoint this run had to start again, and it found another champion than the stored "
        "one: its config or gparcade has changed. Nothing was changed; `run` on its config.yaml starts a "
        "new run");
}

void Recorder::record(double seconds) {
  if (!journal_) return;
  journal_->record(seconds);
  if (evolution_.history.generations != stored_.generations) return;
  reject_other_champion();
  take_over();
}

bool Recorder::save_is_due() const {
  return journal_ && !is_catching_up() && since_save_.seconds() >= save_interval_;
}

void Recorder::save_champion() {
  const Program& champion = evolution_.history.champion.program;
  if (champion.empty()) return;
  folder_.write([&] {
    journal_->sync();
    write_atomically(folder_ / champion_file,
                     program_file(champion, evolution_.arena.language(), experiment_.settings));
    if (const int size = experiment_.output.hall_of_fame; size > 0)
      write_atomically(folder_ / hall_of_fame_file, hall_of_fame_table(evolution_, size));
  });
}

void Recorder::save(double seconds) {
  const Stopwatch cost;
  bookmark_.seconds = seconds;
  if (journal_) journal_->mark(bookmark_);
  save_champion();
  if (experiment_.output.checkpoints) save_checkpoint(folder_ / checkpoint_file, evolution_, bookmark_);
  save_interval_ = std::max(least_save_interval, interval_per_cost * cost.seconds());
  since_save_ = Stopwatch();
}

void Recorder::record_archives() const { write_archives(folder_.path(), evolution_); }

void Recorder::record_test(const std::string& csv) const {
  folder_.write([&] { write_atomically(folder_ / test_file, csv); });
}

void Recorder::finish(const RunSummary& summary) {
  folder_.write([&] {
    journal_->close();
    // The stored config must make the same run on any machine, so it keeps no clock.
    const bool repeats = summary.ending != Ending::seconds && summary.ending != Ending::callback;
    if (evolution_.plan.stop.seconds || !repeats) {
      Value stop = *experiment_.settings.resolved().find("stop");
      stop.set("seconds", {});
      if (!repeats) stop.set("generations", Value::scalar(std::to_string(summary.history.generations)));
      amend_stored_config(folder_.path(), "stop", stop);
    }
    write_atomically(folder_ / summary_file, summary_json(summary));
  });
}

}  // namespace gparcade
