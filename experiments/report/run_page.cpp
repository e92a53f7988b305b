#include "experiments/report/run_page.hpp"

#include <fmt/format.h>

#include <map>

#include "experiments/report/champion_section.hpp"
#include "experiments/report/elite_map.hpp"
#include "experiments/report/number_rows.hpp"
#include "experiments/report/operator_success.hpp"
#include "experiments/report/pareto_front.hpp"
#include "experiments/report/run_charts.hpp"
#include "experiments/report/run_files.hpp"
#include "experiments/report/title.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/statistics/figures.hpp"
#include "gp/support/counted.hpp"

namespace gparcade {
namespace {

Headline score_headline(const RunEnd& end) {
  const TestResult& test = end.test;
  const std::string mean = readable(test.mean);
  if (!end.test_is_unseen && test.episodes == 1) return {"Score", mean, "on an episode that it had met"};
  if (test.episodes == 1) return {"Test score", mean, "in one episode"};
  const std::string episodes = counted(test.episodes, "episode");
  if (test.range.low == test.range.high) return {"Test score", mean, "in each of " + episodes};
  return {"Mean test score", mean,
          test.ci95
              ? fmt::format("95% interval {} to {}", readable(test.ci95->low), readable(test.ci95->high))
              : "of " + episodes};
}

Headline wins_headline(const TestResult& test) {
  if (test.episodes == 1) return {"Won", test.win_rate > 0.0 ? "yes" : "no", "in that episode"};
  return {"Wins", percent(test.win_rate), "of " + counted(test.episodes, "test episode")};
}

std::vector<Headline> headlines(const RunFiles& files, const Arena& arena) {
  const std::optional<RunEnd>& end = files.end;
  const std::vector<Snapshot>& snapshots = files.log.snapshots;
  std::vector<Headline> found{end ? score_headline(*end)
                                  : Headline{"Validation score", readable(snapshots.back().champion_score),
                                             "of the champion so far"}};
  if (end && end->test.win_rate && arena.can_be_won) found.push_back(wins_headline(end->test));
  if (!files.champion.empty())
    found.push_back({"Champion", counted(files.evolved().size(), "node"),
                     fmt::format("depth {}", depth_of(files.evolved()))});
  if (end)
    found.insert(found.end(),
                 {{"Generations", std::to_string(end->generations), readable(end->individuals) + " programs"},
                  {"Ticks simulated", readable(end->ticks_simulated), "in training"}});
  else
    found.push_back({"Generations", fmt::format("{}", snapshots.back().generation + 1), "so far"});
  return found;
}

std::string reason_for(const std::string& stopped_by) {
  static const std::map<std::string, std::string> reasons{
      {"generations", "it had reached its limit of generations"},
      {"seconds", "its time was up"},
      {"target", "the champion reached the target on the validation episodes"},
      {"ticks", "it had spent its budget of ticks"},
      {"individuals", "it had spent its budget of programs"},
      {"stalled", "no better champion had come for too long"}};
  const auto reason = reasons.find(stopped_by);
  if (reason == reasons.end()) return "the program that ran it stopped it";
  return fmt::format("{} (stop.{})", reason->second, stopped_by);
}

std::string story_of(const RunEnd& end, std::size_t restarts, const Plan& plan) {
  std::string story =
      fmt::format("The champion was found in generation {}, counted from 0", end.champion_generation);
  if (plan.migration.count > 1) story += fmt::format(", on island {}", end.champion_island);
  story += fmt::format(". The run ended after {}, because {}.", counted(end.generations, "generation"),
                       reason_for(end.stopped_by));
  if (restarts > 0) story += fmt::format(" It had {} of a stalled island.", counted(restarts, "restart"));
  return story;
}

void add_learning(Page& page, const RunFiles& files) {
  const auto& [snapshots, restarts] = files.log;
  std::string caption = "The fittest program of each island, on the training episodes of its generation.";
  if (snapshots[0].best_fitness.count > std::ssize(snapshots[0].island_fitness))
    caption += fmt::format(" The first {} islands have lines.", most_islands_drawn);
  if (!restarts.empty()) caption += " At a cross, an island began again from random programs.";
  if (restarts.size() > most_restarts_drawn) caption += " Only some restarts have one.";
  page.heading("Learning");
  page.chart(island_chart(files.log), caption);
  page.chart(
      validation_chart(snapshots, files.end ? std::optional(files.end->champion_generation) : std::nullopt),
      "The leader is a generation's fittest program. Its two scores are from the training episodes and "
      "from the validation episodes, on which the champion is chosen.");
  page.chart(size_chart(snapshots), "Growth without a gain in score is bloat.");
  page.chart(diversity_chart(snapshots),
             "The share of an island's programs that differ in code that can run.");
}

void add_hall_of_fame(Page& page, const std::filesystem::path& folder) {
  const TableRow heading{"rank", "fitness", "score", "nodes", "generation", "island"};
  std::vector<TableRow> rows{heading};
  read_number_rows(folder / hall_of_fame_file, heading, [&](const NumberRow& numbers) {
    TableRow& row = rows.emplace_back();
    for (std::size_t i = 0; i < heading.size(); ++i)
      row.push_back(heading[i] == "fitness" || heading[i] == "score" ? figure(numbers[i])
                                                                     : score_figure(numbers[i].value_or(0)));
  });
  if (rows.size() < 3) return;
  page.table(ReportTable::of(
      "Hall of fame", std::move(rows), 0,
      "The best distinct programs, with their means on the validation episodes, on which they "
      "were chosen. The option --rank takes one."));
}

void add_notices(Page& page, const std::optional<RunEnd>& end, const Experiment& experiment) {
  if (!end) page.notice("This run has not finished. Its test episodes are played when it does.");
  if (end && end->unfinished_stage)
    page.notice(fmt::format("The run ended in the stage {}, so it never trained on the game itself.",
                            in_quotes(*end->unfinished_stage)));
  if (!experiment.test_is_unseen)
    page.notice(
        "The test has a deterministic level that the champion was trained or chosen on. Its score there says "
        "nothing about other levels.");
}

}  // namespace

Page run_page(const std::filesystem::path& folder, const Experiment& experiment) {
  const Arena& arena = *experiment.arena;
  const RunFiles files(folder, arena.language());
  Page page(run_title(stored_config(folder), experiment));
  add_notices(page, files.end, experiment);
  if (files.end || !files.log.snapshots.empty()) page.headlines(headlines(files, experiment.test_arena()));
  if (files.end) page.paragraph(story_of(*files.end, files.log.restarts.size(), experiment.plan));
  if (!files.log.snapshots.empty()) {
    add_learning(page, files);
    add_operator_success(page, folder, files.log.snapshots.back().generation + 1);
  }
  add_front(page, folder, experiment.plan.criteria);
  add_map(page, folder, experiment.plan, arena.manual);
  if (!files.champion.empty()) add_champion(page, files, experiment);
  add_hall_of_fame(page, folder);
  page.heading("Config");
  page.listing(config_file, read_text_file(folder / config_file).text);
  return page;
}

}  // namespace gparcade
