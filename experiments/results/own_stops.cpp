#include "experiments/results/own_stops.hpp"

#include <algorithm>
#include <fstream>
#include <utility>

#include "experiments/results/run_folder.hpp"
#include "gp/support/overlay.hpp"

namespace gparcade {
namespace {

namespace fs = std::filesystem;

std::string text_of(const Value& stop, std::string_view key) {
  const Value* value = stop.find(key);
  return value != nullptr ? value->text : "";
}

/// When the run's last generation began.
double last_start(const fs::path& run_folder) {
  std::ifstream timing(run_folder / timing_file);
  std::string last, before_last;
  for (std::string row; std::getline(timing, row);) before_last = std::exchange(last, row);
  return parse_number<double>(before_last.substr(before_last.find(',') + 1)).value_or(0);
}

}  // namespace

bool ended_by_other_stops(const fs::path& run_folder, const Value& stop) {
  const Value config = stored_config(run_folder);
  const Value* own = config.find("stop");
  if (own == nullptr) return true;
  const std::optional<double> seconds = parse_number<double>(text_of(stop, "seconds"));
  const auto differs = [&](const Value& limit) {
    // Where the clock has ended a run, its config holds the generations that it had instead.
    if (seconds && (limit.key == "seconds" || limit.key == "generations")) return false;
    return text_of(*own, limit.key) != text_of(stop, limit.key);
  };
  if (std::ranges::any_of(stop.items, differs) || std::ranges::any_of(own->items, differs)) return true;
  if (!seconds) return false;
  constexpr double rounding = 1e-3;
  const auto most = parse_number<double>(text_of(stop, "generations"));
  return last_start(run_folder) > *seconds + rounding ||
         (most && parse_number<double>(text_of(*own, "generations")) > most);
}

void reject_other_stops(const fs::path& run_folder) {
  throw InputError(
      {run_folder},
      "this run had other stops than its comparison's, so it cannot be counted. Move it away and resume "
      "the comparison, which makes it again; or resume that with stops that take all runs as far");
}

void reject_runs_with_other_stops(const fs::path& folder, const Comparison& comparison) {
  const Value config = stored_config(folder);
  const Value* variants = config.find("compare.variants");
  for (std::size_t i = 0; i < comparison.variants.size(); ++i) {
    Value own;
    if (const Value* shared = config.find("stop")) own.set("stop", *shared);
    if (variants != nullptr && i < variants->items.size()) overlay(own, variants->items[i]);
    const Value* stop = own.find("stop");
    for (const RunResult& run : comparison.variants[i].runs)
      if (const fs::path path = folder / comparison.variants[i].run_folder(run.seed);
          stop != nullptr && exists(path / config_file) && ended_by_other_stops(path, *stop))
        reject_other_stops(path);
  }
}

}  // namespace gparcade
