#include "experiments/report/run_page.hpp"

#include <fmt/core.h>

#include "experiments/inspect/census.hpp"
#include "experiments/inspect/shorten.hpp"
#include "experiments/inspect/tree_svg.hpp"
#include "experiments/report/archive_charts.hpp"
#include "experiments/report/number_rows.hpp"
#include "experiments/report/run_charts.hpp"
#include "experiments/results/comparison.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/statistics/figures.hpp"
#include "experiments/statistics/sample.hpp"
#include "experiments/view/html_replay.hpp"
#include "gp/program/printer.hpp"
#include "gp/program/reader.hpp"
#include "gp/support/counted.hpp"

namespace gparcade {
namespace {

// These bound the time that a report takes, and its size.
constexpr int profiled_episodes = 20;
constexpr int profiled_decisions = 20'000;
constexpr int most_boxes = 600;
constexpr std::size_t most_primitives = 20;

constexpr Seed shown_seed = 1;

struct RunFiles {
  std::vector<Snapshot> snapshots;
  Program champion;                           ///< Empty before the first save.
  std::optional<DefiningProgram> as_written;  ///< Of a champion with defined functions.
  std::optional<RunResult> result;            ///< Of a finished run, as are the test scores.
  std::vector<double> test_scores;

  Tree evolved() const { return as_written ? as_written->program : champion; }
};

RunFiles read_run_files(const std::filesystem::path& folder, const Experiment& experiment) {
  RunFiles files{.snapshots = read_snapshots(folder),
                 .result = read_run_result(folder, experiment.plan.seed)};
  if (exists(folder / champion_file)) {
    ProgramForms forms =
        read_program_forms(read_text_file(folder / champion_file), experiment.arena->language());
    files.champion = std::move(forms.expanded);
    files.as_written = std::move(forms.as_written);
  }
  if (files.result)
    read_number_rows(folder / test_file, {"score"}, [&](const NumberRow& row) {
      if (row[0]) files.test_scores.push_back(*row[0]);
    });
  return files;
}

Headline score_headline(const RunFiles& files, const Arena& arena) {
  if (!files.result)
    return {"Validation score", readable(files.snapshots.back().champion_score), "of the champion so far"};
  const std::string mean = readable(files.result->test_mean);
  if (!arena.has_chance) return {"Score", mean, "on the training episode"};
  const std::optional<Interval> interval = student_interval(files.test_scores);
  return {"Mean test score", mean,
          interval ? fmt::format("95% interval {} to {}", readable(interval->low), readable(interval->high))
                   : ""};
}

std::vector<Headline> headlines(const RunFiles& files, const Arena& arena) {
  std::vector<Headline> found{score_headline(files, arena)};
  const std::optional<RunResult>& result = files.result;
  if (result && result->win_rate)
    found.push_back({"Wins", percent(result->win_rate), "of the test episodes"});
  if (!files.champion.empty())
    found.push_back({"Champion", counted(files.evolved().size(), "node"),
                     fmt::format("depth {}", depth_of(files.evolved()))});
  found.push_back({"Generations", fmt::format("{}", files.snapshots.back().generation + 1),
                   result ? readable(static_cast<double>(result->individuals)) + " programs" : "so far"});
  if (result)
    found.push_back(
        {"Ticks simulated", readable(static_cast<double>(result->ticks_simulated)), "in training"});
  return found;
}

void add_learning(Page& page, std::span<const Snapshot> snapshots) {
  page.heading("Learning");
  const bool hides_islands = snapshots[0].best_fitness.count > std::ssize(snapshots[0].island_fitness);
  page.chart(island_chart(snapshots),
             "The fittest program of each island, on the training episodes of its generation." +
                 (hides_islands ? fmt::format(" The first {} islands have lines.", most_islands_drawn) : ""));
  page.chart(
      validation_chart(snapshots),
      "The leader is a generation's fittest program. A gap between its two scores is luck or overfitting.");
  page.chart(size_chart(snapshots), "Growth without a gain in score is bloat.");
  page.chart(diversity_chart(snapshots),
             "The share of an island's programs that differ in code that can run.");
}

Chart primitive_chart(Tree program, const Language& language) {
  std::vector<PrimitiveCount> census = census_of(program, language);
  census.resize(std::min(census.size(), most_primitives));
  Chart chart{"Primitives", {.label = "nodes", .whole = true}};
  for (double row = 0; const auto& [name, count] : census) {
    chart.y.names.push_back(name);
    chart.marks.push_back(
        {Mark::Form::block, {{0, row - 0.35}, {static_cast<double>(count), row + 0.35}}, series_colour(2)});
    ++row;
  }
  return chart;
}

void add_champion(Page& page, const RunFiles& files, const Arena& arena) {
  const Language& language = arena.language();
  const Program simple = shorten(files.champion, language);
  page.heading("Champion");
  if (!files.test_scores.empty()) {
    const auto [low, high] = std::ranges::minmax(files.test_scores);
    page.chart(score_histogram(files.test_scores),
               fmt::format("Episodes: {}. Lowest {}, median {}, highest {}.", files.test_scores.size(),
                           readable(low), readable(median_of(files.test_scores)), readable(high)));
  }
  page.chart(primitive_chart(simple, language), "The commonest in the simplified champion.");

  const Profile profile =
      brief_profile_of(simple, arena, evaluation_seeds(shown_seed, arena.has_chance ? profiled_episodes : 1),
                       profiled_decisions);
  const bool shrank = simple.size() < files.champion.size();
  std::string caption =
      fmt::format("Colour shows how often each node ran in {} decisions.", profile.decisions);
  if (files.as_written) caption += " Calls are expanded.";
  if (shrank)
    caption += fmt::format(" Simplified from {} nodes to {}, with the same play.", files.champion.size(),
                           simple.size());
  page.picture("Tree", as_svg(diagram_of(simple, language, &profile, most_boxes)), caption);
  if (shrank) page.listing("Simplified program", indented(simple, language));
  page.listing(champion_file,
               indented(files.evolved(), files.as_written ? files.as_written->language : language));
  if (const std::string replay = html_replay(arena, simple, shown_seed); !replay.empty()) {
    page.heading("Replay");
    page.panel(replay);
  }
}

void add_archives(Page& page, const std::filesystem::path& folder, const Arena& arena) {
  const std::optional<Chart> front = front_chart(folder), map = map_chart(folder, arena.manual.behaviours);
  if (front || map) page.heading("Alternatives");
  if (front) page.chart(*front, "The programs that no other beats in both size and fitness: see front.csv.");
  if (map) page.chart(*map, "The fitness of the best program for each style of play: see map.csv.");
}

}  // namespace

Page run_page(const std::filesystem::path& folder, const Experiment& experiment) {
  const Arena& arena = *experiment.arena;
  const Plan& plan = experiment.plan;
  const RunFiles files = read_run_files(folder, experiment);
  Page page(fmt::format("{}, seed {}", arena.name, plan.seed),
            fmt::format("One run, with {} of {} programs", counted(plan.migration.count, "island"),
                        plan.breeding.size));
  if (!files.result) page.notice("This run has not finished. Its test episodes are played when it does.");
  if (!arena.has_chance)
    page.notice(
        "This level has no chance, so training, validation and test are the same episode. "
        "The scores say nothing about other levels.");
  if (!files.snapshots.empty()) {
    page.headlines(headlines(files, arena));
    add_learning(page, files.snapshots);
  }
  add_archives(page, folder, arena);
  if (!files.champion.empty()) add_champion(page, files, arena);
  page.heading("Config");
  page.listing(config_file, read_text_file(folder / config_file).text);
  return page;
}

}  // namespace gparcade
