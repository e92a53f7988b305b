#include "experiments/run/run_loop.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/cluster/cluster.hpp"
#include "experiments/io/interrupt.hpp"
#include "experiments/io/version.hpp"
#include "experiments/results/measure_columns.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/run/budget.hpp"
#include "experiments/run/memory.hpp"
#include "experiments/run/recorder.hpp"
#include "gp/support/cancellation.hpp"

namespace gparcade {
namespace {

/// What to do before the next generation.
struct Orders {
  Ending ending = Ending::none;
  bool save = false;
  bool abandon = false;  ///< A generation was broken off, so the islands are in no state to be saved.
};

/// Clocks and signals differ between processes, so all do what any one asks for.
Orders agreed(Orders own, Carrier& carrier) {
  Orders all;
  for (const std::string& orders : carrier.share(
           {static_cast<char>(own.ending), static_cast<char>(own.save), static_cast<char>(own.abandon)})) {
    if (all.ending == Ending::none) all.ending = static_cast<Ending>(orders[0]);
    all.save = all.save || orders[1] != 0;
    all.abandon = all.abandon || orders[2] != 0;
  }
  return all;
}

std::string how_to_go_on(const RunOptions& options) {
  return options.folder.empty()
             ? ""
             : fmt::format("; continue with: {} resume {}", program_name(), options.folder.string());
}

class RunLoop {
 public:
  RunLoop(const Experiment& experiment, const OutputFolder* folder, const RunOptions& options)
      : experiment_(experiment),
        options_(options),
        evolution_(experiment.plan, *experiment.arena, *options.carrier) {
    if (options.on_record) callbacks_.push_back(options.on_record);
    evolution_.hall_of_fame_size = std::max(experiment.output.hall_of_fame, 1);
    if (folder != nullptr) recorder_.emplace(*folder, experiment, evolution_);
    clock_ = Stopwatch(recorder_ ? recorder_->seconds_before() : 0);
  }

  RunSummary complete() {
    const Ending ending = evolve();
    RunSummary summary{experiment_.arena,  experiment_.plan.seed, ending,
                       evolution_.history, clock_.seconds(),      ticks_per_second()};
    if (const std::size_t stage = evolution_.last_stage(); stage < experiment_.plan.stages.size())
      summary.unfinished_stage = experiment_.settings.given("stages")->items[stage].key;
    try {
      conclude(summary);
    } catch (const Cancelled&) {
      throw Interrupted("interrupted after the last generation, before the result" + how_to_go_on(options_));
    }
    return summary;
  }

 private:
  bool is_catching_up() const { return recorder_ && recorder_->is_catching_up(); }

  double ticks_per_second() const {
    return static_cast<double>(evolution_.ticks_stepped) / since_start_.seconds();
  }

  Ending evolve() {
    for (Orders own;; own = advance()) {
      if (own.ending == Ending::none) own.ending = stop_reached();
      const Orders orders = agreed(own, evolution_.carrier);
      if (orders.abandon || (orders.ending != Ending::none && is_catching_up())) break_off(orders);
      if (recorder_ && (orders.save || orders.ending != Ending::none)) recorder_->save(clock_.seconds());
      if (orders.ending == Ending::interrupt)
        throw Interrupted(fmt::format("interrupted and saved after {} generations{}",
                                      evolution_.history.generations, how_to_go_on(options_)));
      if (orders.ending != Ending::none) return orders.ending;
    }
  }

  Ending stop_reached() const {
    // What is repeated has been paid for, unless the folder does not say at what price.
    const bool is_free = is_catching_up() && recorder_->stored().seconds;
    const Ending ending =
        reached(experiment_.plan.stop,
                Spent::of(evolution_.history, is_free ? std::nullopt : std::optional(clock_.seconds())));
    return ending == Ending::none && evolution_.history.generations > 0 && interrupt_requested()
               ? Ending::interrupt
               : ending;
  }

  /// Gives whether the generation came to its end.
  bool try_generation() try {
    evolution_.advance();
    if (recorder_) recorder_->record(clock_.seconds());
    return true;
  } catch (const Cancelled&) {
    return false;
  }

  /// One generation, and what this process then asks for.
  Orders advance() {
    Orders own{.abandon = !try_generation()};
    // All processes gather a record together, or none does.
    if (!callbacks_.empty()) own = agreed(own, evolution_.carrier);
    if (own.abandon) return own;
    return {.ending = tell_callbacks() ? Ending::none : Ending::callback,
            .save = recorder_ && recorder_->save_is_due()};
  }

  /// They are the caller's printer, so only the leader's hear. Gives whether all want the run to go on.
  bool tell_callbacks() const {
    bool goes_on = true;
    if (!callbacks_.empty())
      if (const std::optional<GenerationRecord> record = record_of(evolution_))
        for (const GenerationCallback& callback : callbacks_) goes_on = callback(*record) && goes_on;
    if (options_.on_generation && evolution_.carrier.leads())
      goes_on =
          options_.on_generation({experiment_, evolution_, clock_.seconds(), ticks_per_second()}) && goes_on;
    return goes_on;
  }

  /// Ends a run that has nothing new to put in its checkpoint.
  [[noreturn]] void break_off(const Orders& orders) {
    const int generations = evolution_.history.generations;
    if (!is_catching_up()) {
      if (recorder_) recorder_->save_champion();
      throw Interrupted(fmt::format("interrupted after {} generations, and the next was abandoned{}",
                                    generations, how_to_go_on(options_)));
    }
    const int stored = recorder_->stored().generations;
    if (orders.abandon || orders.ending == Ending::interrupt)
      throw Interrupted(
          fmt::format("interrupted while repeating the {} generations that the run has had; nothing was "
                      "changed",
                      stored));
    throw InputError(
        {options_.folder},
        fmt::format("this run has already had {} generations, but without a checkpoint it had to start "
                    "again, and was stopped ({}) after {}. Nothing was changed",
                    stored, name_of(orders.ending), generations));
  }

  void conclude(RunSummary& summary) {
    if (recorder_) recorder_->record_archives();
    const Arena& arena = experiment_.test_arena();
    const std::vector<Seed> seeds = experiment_.plan.evaluation.test_seeds(arena);
    const Stopwatch playing;
    const std::vector<Outcome> outcomes = arena.score(arena.compile(summary.history.champion.program), seeds);
    const double seconds = playing.seconds();
    const ProgramSize size = program_size(summary.history.champion.program);
    ScoreTally tally(arena, size, experiment_.reported);
    tally.add(outcomes, seeds);
    summary.test = tally.summary(seconds);
    summary.test_is_unseen = experiment_.test_is_unseen;
    summary.tested_elsewhere = &arena != experiment_.arena.get();
    if (!recorder_) return;
    recorder_->record_test(test_csv(arena, size, seeds, outcomes));
    recorder_->finish(summary);
  }

  const Experiment& experiment_;
  const RunOptions& options_;
  Evolution evolution_;
  std::vector<GenerationCallback> callbacks_ = experiment_.callbacks;
  std::optional<Recorder> recorder_;
  Stopwatch clock_;
  Stopwatch since_start_;  ///< Without the time before a resume.
};

void admit(const Experiment& experiment, Carrier& carrier) {
  reject_unless_unanimous(carrier, shown(with_contents(experiment.settings)),
                          "seeds, configs or input files");
  reject_if_too_large(experiment, carrier);
}

}  // namespace

RunSummary start_run(const Experiment& experiment, const OutputFolder* folder, const RunOptions& options) {
  admit(experiment, *options.carrier);
  if (folder != nullptr) folder->write([&] { store_config(folder->path(), experiment.settings); });
  options.carrier->wait_for_all();
  return RunLoop(experiment, folder, options).complete();
}

RunSummary continue_run(const Experiment& experiment, const OutputFolder& folder, const RunOptions& options) {
  admit(experiment, *options.carrier);
  return RunLoop(experiment, &folder, options).complete();
}

void check_checkpoint(const Experiment& experiment, const OutputFolder& folder) {
  reject_if_inputs_edited(experiment.settings);
  if (!exists(folder / checkpoint_file)) return;
  admit(experiment, folder.carrier);
  Evolution evolution(experiment.plan, *experiment.arena, folder.carrier);
  load_checkpoint(folder / checkpoint_file, stored_search_hash(folder.path()), evolution);
}

}  // namespace gparcade
