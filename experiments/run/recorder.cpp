#include "experiments/run/recorder.hpp"

#include <fmt/core.h>

#include "experiments/results/run_folder.hpp"
#include "gp/program/printer.hpp"

namespace gparcade {
namespace {

constexpr double least_save_interval = 1;
/// So that checkpoints take at most 1% of a run.
constexpr double interval_per_cost = 100;
/// A guess at the cost, until one has been measured.
constexpr double seconds_to_save_a_program = 1e-6;

}  // namespace

Recorder::Recorder(std::filesystem::path folder, const Output& output, Evolution& evolution)
    : folder_(std::move(folder)),
      output_(output),
      evolution_(evolution),
      bookmark_{.config = search_hash(stored_config(folder_))} {
  if (exists(folder_ / checkpoint_file))
    bookmark_ = load_checkpoint(folder_ / checkpoint_file, bookmark_.config, evolution);
  if (evolution.carrier.leads()) journal_.emplace(folder_, bookmark_);
  const double programs = static_cast<double>(evolution.plan.breeding.size) * evolution.plan.migration.count;
  save_interval_ = std::max(least_save_interval, interval_per_cost * programs * seconds_to_save_a_program);
}

void Recorder::record(double seconds) {
  if (journal_) journal_->record(evolution_, seconds);
}

void Recorder::save(double seconds) {
  const Stopwatch cost;
  const std::filesystem::path checkpoint = folder_ / checkpoint_file;
  bookmark_.seconds = seconds;
  if (journal_) {
    journal_->mark(bookmark_);
    if (exists(checkpoint)) journal_->sync();
    const Arena& arena = evolution_.arena;
    write_atomically(folder_ / champion_file,
                     program_file(evolution_.history.champion.program, arena.language(), arena.name));
  }
  if (output_.checkpoints) save_checkpoint(checkpoint, evolution_, bookmark_);
  save_interval_ = std::max(least_save_interval, interval_per_cost * cost.seconds());
  since_save_ = Stopwatch();
}

void Recorder::record_test(std::span<const Seed> seeds, std::span<const Outcome> outcomes) const {
  std::string rows = "seed,score\n";
  for (std::size_t i = 0; i < seeds.size(); ++i) rows += fmt::format("{},{}\n", seeds[i], outcomes[i].score);
  write_atomically(folder_ / test_file, rows);
}

void Recorder::finish(const RunSummary& summary) {
  // The stored config must make the same run on any machine, so it keeps no clock.
  if (evolution_.plan.stop.seconds || summary.ending == Ending::callback) {
    Value stop = *stored_config(folder_).find("stop");
    stop.set("seconds", {});
    if (summary.ending != Ending::target)
      stop.set("generations", Value::scalar(std::to_string(summary.history.generations)));
    amend_stored_config(folder_, "stop", stop);
  }
  write_atomically(folder_ / summary_file, summary_json(summary));
}

}  // namespace gparcade
