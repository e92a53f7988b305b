#include "experiments/report/snapshots.hpp"

#include <algorithm>
#include <cstdint>

#include "experiments/report/number_rows.hpp"
#include "experiments/results/run_folder.hpp"

namespace gparcade {
namespace {

enum Column : std::uint8_t {
  generation,
  best_fitness,
  mean_fitness,
  best_score,
  best_nodes,
  mean_nodes,
  diversity,
  validation_score,
  champion_score,
  ticks_simulated,
  restarted,
};

void add_island(Snapshot& snapshot, const NumberRow& row) {
  const double best = row[best_fitness].value_or(0);
  if (snapshot.best_fitness.count == 0 || best > snapshot.best_fitness.high ||
      (best == snapshot.best_fitness.high && !snapshot.leader_validation)) {
    snapshot.leader_nodes = row[best_nodes].value_or(0);
    snapshot.leader_score = row[best_score].value_or(0);
    snapshot.leader_validation = row[validation_score];
  }
  if (snapshot.island_fitness.size() < most_islands_drawn) snapshot.island_fitness.push_back(best);
  snapshot.best_fitness.add(best);
  snapshot.mean_fitness.add(row[mean_fitness].value_or(0));
  snapshot.mean_nodes.add(row[mean_nodes].value_or(0));
  snapshot.diversity.add(row[diversity].value_or(0));
  snapshot.champion_score = row[champion_score].value_or(0);
}

/// Keeps every `stride`th snapshot and the latest, and doubles the stride whenever they are too many.
class Thinner {
 public:
  explicit Thinner(std::size_t most) : most_(most) {}

  Snapshot& of(double number) {
    if (!kept.empty() && kept.back().generation == number) return kept.back();
    if (seen_ > 0 && (seen_ - 1) % stride_ != 0) kept.pop_back();
    if (kept.size() == most_) {
      std::size_t index = 0;
      std::erase_if(kept, [&](const Snapshot&) { return index++ % 2 == 1; });
      stride_ *= 2;
    }
    ++seen_;
    return kept.emplace_back(Snapshot{number});
  }

  std::vector<Snapshot> kept;

 private:
  std::size_t most_;
  std::size_t seen_ = 0;
  std::size_t stride_ = 1;
};

}  // namespace

void Spread::add(double value) {
  low = count == 0 ? value : std::min(low, value);
  high = count == 0 ? value : std::max(high, value);
  sum += value;
  ++count;
}

RunLog read_log(const std::filesystem::path& run_folder, std::size_t most) {
  Thinner thinner(most);
  std::vector<Restart> restarts;
  double ticks = 0;
  read_number_rows(run_folder / generations_file,
                   {"generation", "best_fitness", "mean_fitness", "best_score", "best_nodes", "mean_nodes",
                    "diversity", "validation_score", "champion_score", "ticks_simulated", "restarted"},
                   [&](const NumberRow& row) {
                     if (!row[generation]) return;
                     Snapshot& snapshot = thinner.of(*row[generation]);
                     add_island(snapshot, row);
                     snapshot.ticks_so_far = ticks += row[ticks_simulated].value_or(0);
                     if (row[restarted] == 1)
                       restarts.push_back({*row[generation], row[best_fitness].value_or(0)});
                   });
  return {std::move(thinner.kept), std::move(restarts)};
}

}  // namespace gparcade
