#include "experiments/run/run.hpp"

#include <fmt/core.h>

#include "experiments/io/folder_lock.hpp"
#include "experiments/io/interrupt.hpp"
#include "experiments/io/version.hpp"
#include "experiments/report/report.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/run/archives.hpp"
#include "experiments/run/memory.hpp"
#include "experiments/run/recorder.hpp"

namespace gparcade {
namespace {

Ending reached(const Stop& stop, const History& history, double seconds) {
  if (history.generations == 0) return Ending::none;
  if (stop.target && history.champion.merit.score >= *stop.target) return Ending::target;
  if (stop.generations && history.generations >= *stop.generations) return Ending::generations;
  if (stop.seconds && seconds >= *stop.seconds) return Ending::seconds;
  return interrupt_requested() ? Ending::interrupt : Ending::none;
}

/// What to do before the next generation.
struct Orders {
  Ending ending = Ending::none;
  bool save = false;
};

/// Clocks and signals differ between processes, so all follow the first who wants to end, and the leader on
/// saving.
Orders agreed(Orders own, Carrier& carrier) {
  const std::vector<std::string> all =
      carrier.share({static_cast<char>(own.ending), static_cast<char>(own.save)});
  const auto ender = std::ranges::find_if(all, [](const std::string& orders) { return orders[0] != 0; });
  return {ender != all.end() ? static_cast<Ending>((*ender)[0]) : Ending::none, all[0][1] != 0};
}

RunSummary evolve(const Experiment& experiment, Evolution& evolution, Recorder* recorder,
                  const RunOptions& options) {
  Carrier& carrier = evolution.carrier;
  const Stopwatch clock(recorder != nullptr ? recorder->seconds_before() : 0);
  for (bool go_on = true;;) {
    const Orders orders =
        agreed({go_on ? reached(experiment.plan.stop, evolution.history, clock.seconds()) : Ending::callback,
                recorder != nullptr && evolution.history.generations > 0 && recorder->save_is_due()},
               carrier);
    if (recorder != nullptr && (orders.save || orders.ending != Ending::none))
      recorder->save(clock.seconds());
    if (orders.ending != Ending::none)
      return {experiment.arena, experiment.plan.seed, orders.ending, evolution.history, clock.seconds()};

    evolution.advance();
    if (recorder != nullptr) recorder->record(clock.seconds());
    if (options.on_generation && carrier.leads())
      go_on = options.on_generation({experiment, evolution, clock.seconds()});
  }
}

RunSummary complete(const Experiment& experiment, Evolution& evolution, Recorder* recorder,
                    const RunOptions& options) {
  RunSummary summary = evolve(experiment, evolution, recorder, options);
  if (summary.ending == Ending::interrupt)
    throw Interrupted(fmt::format("interrupted and saved after {} generations; continue with: {} resume {}",
                                  summary.history.generations, program_name(), options.folder.string()));
  if (recorder != nullptr) write_archives(options.folder, evolution);
  if (!evolution.carrier.leads()) return summary;

  const Arena& arena = *experiment.arena;
  const std::vector<Seed> seeds = experiment.plan.evaluation.test_seeds(arena);
  const Stopwatch playing;
  const std::vector<Outcome> outcomes = arena.score(arena.compile(summary.history.champion.program), seeds);
  summary.test = ScoreSummary::of(outcomes, arena, playing.seconds());
  if (recorder == nullptr) return summary;
  recorder->record_test(seeds, outcomes);
  recorder->finish(summary);
  if (experiment.output.report) write_run_report(options.folder, experiment);
  return summary;
}

}  // namespace

RunSummary run(const Experiment& experiment, const RunOptions& options) {
  Carrier& carrier = *options.carrier;
  reject_if_too_large(experiment, carrier.ranks());
  Evolution evolution(experiment.plan, *experiment.arena, carrier);
  if (options.folder.empty()) return complete(experiment, evolution, nullptr, options);

  std::optional<FolderLock> lock;
  if (carrier.leads()) {
    lock = FolderLock::on_new(options.folder);
    store_config(options.folder, experiment.settings);
  }
  carrier.wait_for_all();
  Recorder recorder(options.folder, experiment.output, evolution);
  return complete(experiment, evolution, &recorder, options);
}

std::optional<Value> replacement_stops(const Value& changes) {
  for (const Value& change : changes.items)
    if (change.key != "stop")
      throw InputError(
          change.place,
          fmt::format("a run that has begun can change only its stop.* keys, not {}", in_quotes(change.key)));
  if (changes.items.empty()) return std::nullopt;
  Value stops{.kind = Value::Kind::map};
  for (const auto key : {"seconds", "target", "generations"}) stops.set(key, {});
  stops.merge(changes.items.front());
  return stops;
}

std::optional<RunSummary> resume(const RunOptions& options, const Value& changes, const Catalog& catalog) {
  Carrier& carrier = *options.carrier;
  const std::filesystem::path& folder = options.folder;
  Value config = stored_config(folder);
  std::optional<FolderLock> lock;
  if (carrier.leads()) lock.emplace(folder);
  const std::optional<Value> stops = replacement_stops(changes);
  if (stops) config.set("stop", *stops);
  const Experiment experiment(config, catalog);
  reject_if_too_large(experiment, carrier.ranks());
  Evolution evolution(experiment.plan, *experiment.arena, carrier);

  if (!stops && exists(folder / summary_file)) {
    // Better to learn now that it could not be extended.
    if (exists(folder / checkpoint_file))
      load_checkpoint(folder / checkpoint_file, search_hash(config), evolution);
    if (experiment.output.report && carrier.leads() && !exists(folder / report_file))
      write_run_report(folder, experiment);
    return std::nullopt;
  }
  Recorder recorder(folder, experiment.output, evolution);
  if (const std::optional<int> limit = experiment.plan.stop.generations;
      limit && *limit < evolution.history.generations)
    experiment.settings.reject("stop.generations", fmt::format("the run has already had {} generations",
                                                               evolution.history.generations));
  carrier.wait_for_all();
  if (stops && carrier.leads()) {
    for (const auto stale : {report_file, summary_file}) remove(folder / stale);
    amend_stored_config(folder, "stop", *experiment.settings.resolved().find("stop"));
  }
  return complete(experiment, evolution, &recorder, options);
}

}  // namespace gparcade
