#include "experiments/report/champion_section.hpp"

#include <fmt/format.h>

#include "experiments/inspect/census.hpp"
#include "experiments/inspect/infix.hpp"
#include "experiments/inspect/shorten.hpp"
#include "experiments/inspect/tree_svg.hpp"
#include "experiments/report/run_charts.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/results/wording.hpp"
#include "experiments/view/html_replay.hpp"
#include "gp/game/measures.hpp"
#include "gp/play/levels.hpp"
#include "gp/program/printer.hpp"
#include "gp/support/counted.hpp"

namespace gparcade {
namespace {

// These bound the time that a report takes, and its size.
constexpr int profiled_episodes = 20;
constexpr int profiled_decisions = 20'000;
constexpr int most_boxes = 600;
constexpr std::size_t most_primitive_rows = 20;
constexpr std::size_t most_levels_drawn = 40;

constexpr Seed shown_seed = 1;

Chart primitive_chart(Tree program, const Language& language) {
  std::vector<std::pair<std::string, double>> bars;
  for (const auto& [name, count] : census_of(program, language))
    if (bars.size() < most_primitive_rows) bars.emplace_back(name, count);
  return bar_chart("Primitives", "primitive", {.label = "nodes", .whole = true}, bars);
}

Chart levels_chart(const std::vector<LevelScore>& levels) {
  std::vector<std::pair<std::string, double>> bars;
  for (const LevelScore& level : levels)
    if (bars.size() < most_levels_drawn) bars.emplace_back(level.level, level.mean);
  return bar_chart("Score by level", "level", {"mean test score"}, bars);
}

ReportTable measures_table(const TestResult& test, const Manual& manual) {
  const std::vector<NamedMeasure> known = measures_of(manual);
  ReportTable table =
      ReportTable::of("Measures", {{"measure", "mean"}}, 1,
                      fmt::format("Of the champion, in {}.", counted(test.episodes, "test episode")));
  table.columns.push_back({"meaning", ReportTable::Holds::sentences});
  for (const auto& [name, mean] : test.measures) {
    if (name == "won" && !test.win_rate) continue;
    const auto measure = std::ranges::find(known, name, &NamedMeasure::name);
    table.rows.push_back({{name, readable(mean), measure != known.end() ? measure->help : ""}});
  }
  return table;
}

void add_program(Page& page, const RunFiles& files, Tree simple, const Arena& arena) {
  const Language& language = arena.language();
  const Profile profile = brief_profile_of(
      simple, arena, evaluation_seeds(arena, shown_seed, distinct_episodes(arena, profiled_episodes)),
      profiled_decisions);
  const bool shrank = simple.size() < files.champion.size();
  std::string caption =
      fmt::format("Colour and the width of a line show how often each node was used, in {}. {}",
                  counted(profile.decisions, "decision"), profile.values_legend());
  if (files.as_written) caption += " Calls are expanded.";
  if (shrank)
    caption += fmt::format(" Simplified from {} nodes to {}, with the same play.", files.champion.size(),
                           simple.size());
  page.tree("Tree", as_svg(diagram_of(simple, language, &profile, most_boxes)), caption);
  page.listing(shrank ? "Simplified, in infix" : "In infix", as_infix(simple, language));
  page.listing(champion_file,
               indented(files.evolved(), files.as_written ? files.as_written->language : language));
}

std::string replay_caption(const HtmlReplay& replay, const std::optional<RunEnd>& end, const Arena& arena) {
  const Outcome& outcome = replay.outcome;
  std::string caption = fmt::format("The episode of seed {}", shown_seed);
  if (const auto levels = levels_of(arena); !levels.empty())
    caption += fmt::format(", on the level {},", levels[level_of(shown_seed, levels.size())].name);
  caption += replay.is_whole ? fmt::format(" scores {} in {} (ending: {}).", readable(outcome.score),
                                           counted(outcome.ticks, "tick"), outcome.ending)
                             : fmt::format(" has scored {} after the {} that are shown, and goes on.",
                                           readable(outcome.score), counted(outcome.ticks, "tick"));
  if (end && end->test.episodes > 1)
    caption +=
        fmt::format(" {}he mean of the {} test episodes is {}, and they range from {} to {}.",
                    arena.has_chance ? "It was not picked for its score: t" : "T", end->test.episodes,
                    readable(end->test.mean), readable(end->test.range.low), readable(end->test.range.high));
  else if (end)
    caption += fmt::format(" The test score is {}.", readable(end->test.mean));
  return caption;
}

}  // namespace

void add_champion(Page& page, const RunFiles& files, const Experiment& experiment) {
  const Arena& arena = experiment.test_arena();
  const Program simple = shorten(files.champion, arena.language());
  page.heading("Champion");
  if (&arena != experiment.arena.get())
    page.paragraph(
        "Its scores, its profile and its replay are in the game of evaluation.test_on, not that of "
        "training.");
  if (files.test_scores.size() > 1) {
    const TestResult& test = files.end->test;
    page.chart(score_histogram(files.test_scores),
               fmt::format("Episodes: {}. Lowest {}, median {}, highest {}.", test.episodes,
                           readable(test.range.low), readable(test.median), readable(test.range.high)));
  }
  page.chart(primitive_chart(simple, arena.language()), "The commonest in the simplified champion.");
  if (files.end) {
    const TestResult& test = files.end->test;
    if (!test.levels.empty()) {
      page.chart(levels_chart(test.levels), test.levels.size() > most_levels_drawn
                                                ? "The first of the test's levels."
                                                : "The levels of the test.");
      page.table(ReportTable::of("Levels", level_rows(test.levels), 1,
                                 "The champion's score on each level of the test."));
    }
    if (!test.measures.empty()) page.table(measures_table(test, arena.manual));
  }
  add_program(page, files, simple, arena);
  if (const std::optional<HtmlReplay> replay = html_replay(arena, simple, shown_seed)) {
    page.heading("Replay");
    page.panel(replay->markup, replay_caption(*replay, files.end, arena));
  }
}

}  // namespace gparcade
