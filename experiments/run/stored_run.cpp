#include "experiments/run/stored_run.hpp"

#include <fstream>

#include "experiments/io/json.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/run/checkpoint.hpp"

namespace gparcade {
namespace {

namespace fs = std::filesystem;

std::optional<Spent> spent_by_summary(const fs::path& folder) try {
  const Json summary = Json::parse(std::ifstream(folder / summary_file));
  const Json& champion = summary.at("champion");
  const int generations = summary.at("generations");
  return Spent{
      .generations = generations,
      .seconds = summary.contains("seconds") ? std::optional<double>(summary["seconds"]) : std::nullopt,
      .individuals = summary.at("individuals").get<double>(),
      .ticks = summary.at("ticks_simulated").get<double>(),
      .score = champion.at("validation_score").get<double>(),
      .stalled = generations - 1.0 - champion.at("generation").get<double>()};
} catch (const Json::exception&) {
  return std::nullopt;
}

/// Hands the cells of each whole row below the heading to `take`.
template <class Take>
void for_each_row(const fs::path& table, Take take) {
  std::ifstream file(table);
  std::string row;
  for (std::getline(file, row); std::getline(file, row) && !file.eof();) take(split(row, ","));
}

/// The most generations in a row that did not raise the champion's fitness.
int longest_stall(const fs::path& folder) {
  int longest = 0, since = 0;
  std::string record;
  for_each_row(folder / generations_file, [&](const std::vector<std::string_view>& cells) {
    if (cells.size() < 3) return;
    const int generation = parse_number<int>(cells[0]).value_or(0);
    // Counted from the end, since the cells before it may be empty.
    if (const std::string_view fitness = cells[cells.size() - 3]; fitness != record) {
      record = fitness;
      since = generation;
    }
    longest = std::max(longest, generation - since);
  });
  return longest;
}

}  // namespace

bool is_finished(const fs::path& folder) { return spent_by_summary(folder).has_value(); }

Spent spent_by(const fs::path& folder) {
  if (const std::optional<Spent> finished = spent_by_summary(folder)) return *finished;
  if (exists(folder / checkpoint_file)) return spent_at_checkpoint(folder / checkpoint_file);
  Spent spent;
  for_each_row(folder / timing_file, [&](const std::vector<std::string_view>& cells) {
    ++spent.generations;
    if (!cells.empty()) spent.seconds = parse_number<double>(cells.back());
  });
  if (spent.generations == 0 && exists(folder / champion_file))
    throw InputError(
        {folder},
        "this folder has a champion, but nothing that says how far its run came. Nothing was changed; "
        "`run` on its config.yaml repeats it in a new folder");
  return spent;
}

void reject_if_cut_short(const fs::path& folder, const Experiment& experiment, const Stop& before) {
  Spent spent = spent_by(folder);
  if (experiment.plan.stop.stalled)
    spent.stalled = std::max<double>(spent.stalled.value_or(0), longest_stall(folder));
  reject_if_overspent(experiment, before, spent, folder);
}

}  // namespace gparcade
