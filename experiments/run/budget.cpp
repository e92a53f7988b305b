#include "experiments/run/budget.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace gparcade {
namespace {

/// One stop, and how near a run is to it.
struct Gauge {
  Ending ending = Ending::none;
  std::optional<double> limit;
  std::optional<double> spent;
  std::string_view phrase;  ///< Of what was spent.
  bool runs_down = true;    ///< Each generation brings it nearer.
};

/// In the order in which they count as the reason for an ending. The clock is last, since it does not repeat.
auto gauges_of(const Stop& stop, const Spent& spent) {
  return std::to_array<Gauge>({
      {Ending::target, stop.target, spent.score, "has a champion that scores {:.6g}", false},
      {Ending::generations, stop.generations, spent.generations, "has already had {:.0f} generations"},
      {Ending::individuals, stop.individuals, spent.individuals, "has already had {:.0f} individuals"},
      {Ending::ticks, stop.ticks, spent.ticks, "has already had {:.0f} ticks"},
      {Ending::stalled, stop.stalled, spent.stalled, "has already stalled for {:.0f} generations", false},
      {Ending::seconds, stop.seconds, spent.seconds, "has already had {:.4g} seconds"},
  });
}

}  // namespace

Spent Spent::of(const History& history, std::optional<double> seconds) {
  return {.generations = history.generations,
          .seconds = seconds,
          .individuals = static_cast<double>(history.individuals),
          .ticks = static_cast<double>(history.ticks_simulated),
          .score = history.champion.merit.score,
          .stalled = history.generations - 1 - history.champion.generation};
}

Ending reached(const Stop& stop, const Spent& spent) {
  for (const Gauge& gauge : gauges_of(stop, spent))
    if (spent.generations > 0 && gauge.limit && gauge.spent >= gauge.limit) return gauge.ending;
  return Ending::none;
}

double share_spent(const Stop& stop, const Spent& spent) {
  double share = 0;
  for (const Gauge& gauge : gauges_of(stop, spent))
    if (gauge.runs_down && gauge.limit > 0) share = std::max(share, gauge.spent.value_or(0) / *gauge.limit);
  return std::min(share, 1.0);
}

std::optional<Value> replacement_stops(const Value& changes) {
  for (const Value& change : changes.items)
    if (change.key != "stop")
      throw InputError(
          change.place,
          fmt::format("a run that has begun can change only its stop.* keys, not {}", in_quotes(change.key)));
  if (changes.items.empty()) return std::nullopt;
  Value stops{.kind = Value::Kind::map};
  for (const Gauge& gauge : gauges_of({}, {})) stops.set(name_of(gauge.ending), {});
  stops.merge(changes.items.front());
  return stops;
}

void reject_if_overspent(const Experiment& experiment, const Stop& before, const Spent& spent,
                         const std::filesystem::path& folder) {
  const auto now = gauges_of(experiment.plan.stop, spent), then = gauges_of(before, spent);
  for (std::size_t i = 0; i < now.size(); ++i) {
    const Gauge& gauge = now[i];
    // A run passes its stop within a generation, and may meet its target many generations before its end.
    const bool is_raised = then[i].limit && gauge.limit >= then[i].limit;
    const bool is_passed =
        gauge.ending == Ending::target ? gauge.spent >= gauge.limit : gauge.spent > gauge.limit;
    if (gauge.limit && is_passed && !is_raised)
      experiment.settings.reject(
          fmt::format("stop.{}", name_of(gauge.ending)),
          fmt::format("{} {}, and stops count from a run's start. Nothing was changed", folder.string(),
                      fmt::format(fmt::runtime(gauge.phrase), *gauge.spent)));
  }
}

}  // namespace gparcade
