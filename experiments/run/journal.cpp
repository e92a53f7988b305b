#include "experiments/run/journal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "experiments/io/csv.hpp"
#include "experiments/results/run_folder.hpp"
#include "gp/program/printer.hpp"

namespace gparcade {
namespace {

enum TableIndex : std::uint8_t { generations, timing, best_programs, events, operators };

constexpr std::string_view generations_heading =
    "generation,island,best_fitness,mean_fitness,best_score,best_nodes,mean_nodes,diversity,"
    "ticks_simulated,restarted,validation_fitness,validation_score,champion_fitness,champion_score,stage\n";

std::string generation_rows(const Evolution& evolution, int generation) {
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
  return rows;
}

/// A restart begins a generation, and a migration ends it.
std::string event_rows(const Evolution& evolution, int generation) {
  const Plan& plan = evolution.plan;
  std::string rows;
  for (const Bulletin& news : evolution.bulletins)
    if (news.restarted) rows += fmt::format("{},restart,{},,{}\n", generation, news.island, news.individuals);
  for (int island = 0; evolution.migrated() && island < plan.migration.count; ++island)
    for (const auto& [source, migrants] :
         plan.migration.arrivals(evolution.bulletins[island].individuals, plan.breeding_of(island),
                                 evolution.bulletins, {plan.seed, island, generation}))
      rows += fmt::format("{},migration,{},{},{}\n", generation, island, source, migrants.size());
  return rows;
}

std::vector<std::size_t> operators_in_use(const Plan& plan) {
  std::vector<std::size_t> used;
  for (std::size_t i = 0; i < plan.breeding.variation.operators.size(); ++i) {
    const auto has_weight = [&](const BreedingSettings& breeding) {
      const std::vector<double>& running = breeding.variation.running_weights;
      return running[i] > (i > 0 ? running[i - 1] : 0);
    };
    if (plan.variants.empty() ? has_weight(plan.breeding) : std::ranges::any_of(plan.variants, has_weight))
      used.push_back(i);
  }
  return used;
}

std::string operators_heading(const Plan& plan, const std::vector<std::size_t>& used) {
  std::string heading = "generation";
  for (const std::size_t i : used) {
    const std::string& name = plan.breeding.variation.operators[i].name;
    heading += fmt::format(",{},{}", csv_field(name + "_children"), csv_field(name + "_better"));
  }
  return heading + '\n';
}

std::string operators_row(const Evolution& evolution, int generation, const std::vector<std::size_t>& used) {
  std::string row = std::to_string(generation);
  for (const std::size_t i : used) {
    std::int64_t children = 0, better = 0;
    for (const Bulletin& news : evolution.bulletins) {
      children += news.operators[i].children;
      better += news.operators[i].better;
    }
    fmt::format_to(std::back_inserter(row), ",{},{}", children, better);
  }
  return row + '\n';
}

}  // namespace

Journal::Journal(const std::filesystem::path& folder, const Bookmark& bookmark, const Evolution& evolution)
    : evolution_(evolution), operators_(operators_in_use(evolution.plan)) {
  const auto add = [&](const char* name, std::string_view heading) {
    tables_.emplace_back(folder / name, bookmark.lengths[tables_.size()], heading);
  };
  add(generations_file, generations_heading);
  add(timing_file, "generation,seconds\n");
  add(best_programs_file, best_programs_heading);
  add(events_file, "generation,event,island,source,programs\n");
  add(operators_file, operators_heading(evolution.plan, operators_));
  if (bookmark.lengths[best_programs] > 0)
    best_programs_ = BestProgramWriter(folder / best_programs_file, evolution.history.generations);
}

void Journal::open() {
  for (GrowingTable& table : tables_) table.open();
}

void Journal::record(double seconds) {
  const int generation = evolution_.history.generations - 1;
  tables_[generations].add(generation_rows(evolution_, generation));
  tables_[best_programs].add(
      best_programs_.row(generation, one_line(evolution_.best().program, evolution_.arena.language())));
  tables_[events].add(event_rows(evolution_, generation));
  tables_[operators].add(operators_row(evolution_, generation, operators_));
  // Last, since its rows say how far the others have come.
  tables_[timing].add(fmt::format("{},{:.4f}\n", generation, seconds));
}

void Journal::mark(Bookmark& bookmark) {
  std::ranges::transform(tables_, bookmark.lengths.begin(),
                         [](GrowingTable& table) { return table.file().size(); });
}

void Journal::sync() {
  for (GrowingTable& table : tables_) table.file().begin_sync();
  for (GrowingTable& table : tables_) table.file().sync();
}

void Journal::close() {
  for (GrowingTable& table : tables_) table.file().close();
}

}  // namespace gparcade
