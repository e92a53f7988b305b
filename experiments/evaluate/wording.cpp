#include "experiments/evaluate/wording.hpp"

#include <fmt/compile.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <iterator>
#include <utility>

#include "experiments/evaluate/conditions.hpp"
#include "experiments/io/csv.hpp"
#include "experiments/io/json.hpp"
#include "experiments/io/tables.hpp"
#include "experiments/results/wording.hpp"
#include "experiments/statistics/figures.hpp"
#include "gp/support/counted.hpp"

namespace gparcade {
namespace {

/// The measures that have no line or column of their own.
std::vector<std::pair<std::string, double>> further_measures(const ScoreSummary& summary) {
  auto measures = summary.measures;
  std::erase_if(measures,
                [](const auto& measure) { return measure.first == "score" || measure.first == "won"; });
  return measures;
}

std::string measures_text(const ScoreSummary& summary) {
  constexpr std::size_t width = 80;
  std::string text, line;
  for (const auto& [name, mean] : further_measures(summary)) {
    if (line.size() > width) text += std::exchange(line, "") + ",\n           ";
    line += fmt::format("{}{} {}", line.empty() ? "" : ", ", name, figure(mean));
  }
  return text + line;
}

std::string endings_of(const ScoreSummary& summary) {
  std::vector<std::string> endings;
  endings.reserve(summary.endings.size());
  for (const auto& [ending, count] : summary.endings)
    endings.push_back(ending + " " +
                      percent(static_cast<double>(count) / static_cast<double>(summary.episodes)));
  return fmt::format("{}", fmt::join(endings, ", "));
}

std::string lone_summary(const ScoreSummary& summary) {
  const auto within = [](const std::string& interval) {
    return interval.empty() ? "" : fmt::format("  (95% interval {})", interval);
  };
  std::string text =
      fmt::format("  mean     {}{}\n", figure(summary.mean), within(figure(summary.interval())));
  if (summary.has_interval())
    text += fmt::format("  spread   sd {}, min {}, median {}, max {}\n", figure(summary.sd),
                        score_figure(summary.min), score_figure(summary.median), score_figure(summary.max));
  if (summary.win_rate)
    text += fmt::format("  won      {}{}\n", percent(summary.win_rate), within(percent(summary.win_ci95)));
  const auto simulated = static_cast<double>(summary.ticks_simulated);
  text += fmt::format(
      "  endings  {}\n  means    {}\n  ticks    {}, of which {} simulated in {:.3g} s: {} a second\n",
      endings_of(summary), measures_text(summary), amount(static_cast<double>(summary.ticks)),
      amount(simulated), summary.seconds, amount(simulated / summary.seconds));
  return summary.levels.empty() ? text : text + '\n' + aligned(level_rows(summary.levels));
}

/// A row that starts with the lineup's setting, or else with its keys.
TableRow labelled(const Lineup& lineup, const TableRow& cells, bool heading = false) {
  TableRow row;
  for (const Choice& choice : lineup.setting) row.push_back(heading ? choice.key : shown(choice.value));
  row.insert(row.end(), cells.begin(), cells.end());
  return row;
}

std::string levels_table(std::span<const Contest> contests) {
  std::vector<TableRow> rows;
  for (const auto& [lineup, standings] : contests) {
    for (std::size_t i = 0; i < standings.size(); ++i) {
      std::vector<TableRow> own = level_rows(standings[i].summary.levels);
      for (std::size_t row = rows.empty() ? 0 : 1; row < own.size(); ++row) {
        own[row].insert(own[row].begin(), row == 0 ? "player" : lineup.players[i].name);
        rows.push_back(labelled(lineup, own[row], row == 0));
      }
    }
  }
  return rows.size() > 1 ? '\n' + aligned(rows, contests.front().lineup.setting.size() + 2) : "";
}

std::string measures_table(std::span<const Contest> contests) {
  std::vector<TableRow> rows;
  for (const auto& [lineup, standings] : contests) {
    for (std::size_t i = 0; i < standings.size(); ++i) {
      TableRow heading{"player"}, means{lineup.players[i].name};
      for (const auto& [name, mean] : further_measures(standings[i].summary)) {
        heading.push_back(name);
        means.push_back(figure(mean));
      }
      if (rows.empty()) rows.push_back(labelled(lineup, heading, true));
      rows.push_back(labelled(lineup, means));
      rows.back().resize(rows.front().size());
    }
  }
  return aligned(rows, contests.front().lineup.setting.size() + 1);
}

std::string tables_of(std::span<const Contest> contests) {
  const Lineup& first = contests.front().lineup;
  std::vector<TableRow> scores{
      labelled(first, {"player", "mean", "95% interval", "sd", "min", "median", "max", "won"}, true)};
  std::vector<TableRow> endings{labelled(first, {"player", "endings"}, true)};
  std::vector<TableRow> leads{
      labelled(first, {"player", "minus", "difference", "95% interval", "ahead", "level", "behind"}, true)};
  for (const auto& [lineup, standings] : contests) {
    for (std::size_t i = 0; i < standings.size(); ++i) {
      const std::string& name = lineup.players[i].name;
      const ScoreSummary& summary = standings[i].summary;
      scores.push_back(labelled(lineup, {name, figure(summary.mean), figure(summary.interval()),
                                         figure(summary.sd), figure(summary.min), figure(summary.median),
                                         figure(summary.max), percent(summary.win_rate)}));
      endings.push_back(labelled(lineup, {name, endings_of(summary)}));
      for (std::size_t other = 0; const PairedDifference& lead : standings[i].leads)
        leads.push_back(labelled(
            lineup, {name, lineup.players[other++].name, figure(lead.mean), figure(lead.ci95),
                     std::to_string(lead.ahead), std::to_string(lead.level), std::to_string(lead.behind)}));
    }
  }
  const std::size_t keys = first.setting.size();
  const std::string text = fmt::format("\n{}{}\n{}\n{}", aligned(scores, keys + 1), levels_table(contests),
                                       measures_table(contests), aligned(endings, keys + 2));
  return leads.size() > 1 ? text + "\nPaired differences, episode by episode:\n" + aligned(leads, keys + 2)
                          : text;
}

/// A line on the level and options that all rows share, and one on each player that was made for others.
std::string conditions_text(std::span<const Contest> contests) {
  const Lineup& first = contests.front().lineup;
  Combination shared = conditions_of(first.players.front());
  std::erase_if(shared, [&](const Choice& choice) {
    return std::ranges::count(first.setting, choice.key, &Choice::key) > 0;
  });
  std::string text = shared.empty() ? "" : fmt::format("With {}.\n", listed(shared));
  for (std::size_t i = 0; i < first.players.size(); ++i) {
    Combination others;
    for (const Contest& contest : contests)
      for (const Choice& other : other_conditions_of(contest.lineup.players[i]))
        if (std::ranges::count(others, other.key, &Choice::key) == 0) others.push_back(other);
    if (!others.empty())
      text +=
          fmt::format("{} was {} with {}.\n", first.players[i].name,
                      first.players[i].origin.is_training ? "trained" : "trained or written", listed(others));
  }
  return text;
}

Json json_of(const Contest& contest, std::size_t index, Seed seed) {
  const auto& [lineup, standings] = contest;
  const Player& player = lineup.players[index];
  Json json = {{"player", player.name}, {"game", player.arena().name}, {"seed", seed}};
  for (const Choice& choice : lineup.setting) json["setting"][choice.key] = shown(choice.value);
  for (const auto& [key, value] : conditions_of(player)) json["options"][key] = shown(value);
  for (const auto& [key, value] : other_conditions_of(player)) json["trained_with"][key] = shown(value);
  json.update(standings[index].summary);
  for (std::size_t other = 0; const PairedDifference& lead : standings[index].leads)
    json["differences"].push_back({{"minus", lineup.players[other++].name},
                                   {"mean", lead.mean},
                                   {"ci95", json_or_null(lead.ci95)},
                                   {"ahead", lead.ahead},
                                   {"level", lead.level},
                                   {"behind", lead.behind}});
  return json;
}

}  // namespace

std::string contests_text(std::span<const Contest> contests, Seed seed) {
  std::size_t rows = 0, exact = 0;
  for (const Contest& contest : contests) {
    rows += contest.standings.size();
    for (const Standing& standing : contest.standings) exact += standing.summary.exact ? 1 : 0;
  }
  const Player& player = contests.front().lineup.players.front();
  const ScoreSummary& summary = contests.front().standings.front().summary;
  std::string text = fmt::format("{} plays {} of {}, from seed {}.\n", rows == 1 ? player.name : "Each row",
                                 counted(summary.episodes, "episode"), player.arena().name, seed);
  text += conditions_text(contests);
  text += rows == 1 ? lone_summary(summary) : tables_of(contests);
  if (exact > 0)
    text +=
        fmt::format("\n{} deterministic: on a level, every episode is the same, so there is no interval.\n",
                    exact == rows ? "This game is" : "Some rows are");
  return text;
}

std::string contests_json(std::span<const Contest> contests, Seed seed) {
  Json rows = Json::array();
  for (const Contest& contest : contests)
    for (std::size_t i = 0; i < contest.standings.size(); ++i) rows.push_back(json_of(contest, i, seed));
  return json_text(rows.size() == 1 ? rows.front() : rows);
}

std::string episode_rows(const Portion& portion, const MeasureColumns& measures, std::string_view labels) {
  std::string rows;
  for (std::size_t i = 0; const Outcome& outcome : portion.outcomes) {
    fmt::format_to(std::back_inserter(rows), FMT_COMPILE("{}{},{},{},{},{},{}"), labels,
                   portion.first + i + 1, portion.seeds[i], outcome.score, outcome.won ? 1 : 0,
                   csv_field(outcome.ending), outcome.ticks);
    measures.append(rows, portion.seeds[i++], outcome);
    rows += '\n';
  }
  return rows;
}

std::string episode_lines(const Portion& portion, const Arena& arena) {
  const std::span<const ListedLevel> levels = levels_of(arena);
  std::string lines;
  for (std::size_t i = 0; const Outcome& outcome : portion.outcomes) {
    lines +=
        fmt::format("  episode {:<7} seed {:<16} score {:<9} ticks {:<7} {}{}\n", portion.first + i + 1,
                    portion.seeds[i], score_figure(outcome.score), outcome.ticks, outcome.ending,
                    levels.empty() ? "" : " on " + levels[level_of(portion.seeds[i], levels.size())].name);
    ++i;
  }
  return lines;
}

}  // namespace gparcade
