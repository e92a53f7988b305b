#include "experiments/run/journal.hpp"

#include <fmt/format.h>

#include "experiments/results/run_folder.hpp"

namespace gparcade {

Journal::Journal(const std::filesystem::path& folder, const Bookmark& bookmark)
    : generations_(folder / generations_file, bookmark.generations_bytes,
                   "generation,island,best_fitness,mean_fitness,best_score,best_nodes,mean_nodes,diversity,"
                   "ticks_simulated,restarted,validation_fitness,validation_score,champion_fitness,"
                   "champion_score,stage\n"),
      timing_(folder / timing_file, bookmark.timing_bytes, "generation,seconds\n") {}

void Journal::open() {
  generations_.open();
  timing_.open();
}

void Journal::record(const Evolution& evolution, double seconds) {
  const int generation = evolution.history.generations - 1;
  const Merit& champion = evolution.history.champion.merit;
  std::string rows;
  for (const Bulletin& news : evolution.bulletins) {
    const std::optional<Merit>& validation = evolution.validations[news.island];
    fmt::format_to(
        std::back_inserter(rows), "{},{},{:.8g},{:.8g},{:.8g},{},{:.2f},{:.4f},{},{:d},{},{:.8g},{:.8g},{}\n",
        generation, news.island, news.leader.merit.fitness, news.mean_fitness, news.leader.merit.score,
        news.leader.program.size(), news.mean_nodes, news.diversity, news.ticks_simulated, news.restarted,
        validation ? fmt::format("{:.8g},{:.8g}", validation->fitness, validation->score) : ",",
        champion.fitness, champion.score, evolution.last_stage());
  }
  generations_.add(rows);
  timing_.add(fmt::format("{},{:.4f}\n", generation, seconds));
}

void Journal::mark(Bookmark& bookmark) const {
  bookmark.generations_bytes = generations_.size();
  bookmark.timing_bytes = timing_.size();
}

void Journal::sync() {
  generations_.sync();
  timing_.sync();
}

void Journal::close() {
  generations_.close();
  timing_.close();
}

}  // namespace gparcade
