#include "experiments/evaluate/wording.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <algorithm>

#include "experiments/evaluate/conditions.hpp"
#include "experiments/io/csv.hpp"
#include "experiments/io/json.hpp"
#include "experiments/io/tables.hpp"
#include "experiments/statistics/figures.hpp"
#include "gp/support/counted.hpp"

namespace gparcade {
namespace {

constexpr auto no_chance = "there is no chance: every episode is the same, so there is no interval.\n";

std::optional<Interval> interval_of(const ScoreSummary& summary) {
  return summary.has_interval() ? std::optional(summary.ci95) : std::nullopt;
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
      fmt::format("  mean     {}{}\n", figure(summary.mean), within(figure(interval_of(summary))));
  if (summary.has_interval())
    text += fmt::format("  spread   sd {}, min {:.8g}, median {:.8g}, max {:.8g}\n", figure(summary.sd),
                        summary.min, summary.median, summary.max);
  if (summary.win_rate)
    text += fmt::format("  won      {}{}\n", percent(summary.win_rate), within(percent(summary.win_ci95)));
  const auto simulated = static_cast<double>(summary.ticks_simulated);
  return text + fmt::format("  endings  {}\n  ticks    {}, of which {} simulated in {:.3g} s: {} a second\n",
                            endings_of(summary), amount(static_cast<double>(summary.ticks)),
                            amount(simulated), summary.seconds, amount(simulated / summary.seconds));
}

/// A row that starts with the lineup's setting, or else with its keys.
TableRow labelled(const Lineup& lineup, const TableRow& cells, bool heading = false) {
  TableRow row;
  for (const Choice& choice : lineup.setting) row.push_back(heading ? choice.key : shown(choice.value));
  row.insert(row.end(), cells.begin(), cells.end());
  return row;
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
      scores.push_back(labelled(lineup, {name, figure(summary.mean), figure(interval_of(summary)),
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
  const std::string text = fmt::format("\n{}\n{}", aligned(scores, keys + 1), aligned(endings, keys + 2));
  return leads.size() > 1 ? text + "\nPaired differences, episode by episode:\n" + aligned(leads, keys + 2)
                          : text;
}

std::string listed(const Combination& choices) {
  std::vector<std::string> items;
  for (const auto& [key, value] : choices) items.push_back(fmt::format("{}={}", key, shown(value)));
  return fmt::format("{}", fmt::join(items, ", "));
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
  if (exact > 0) text += fmt::format("\n{} {}", exact == rows ? "In this game" : "In some rows", no_chance);
  return text;
}

std::string contests_json(std::span<const Contest> contests, Seed seed) {
  Json rows = Json::array();
  for (const Contest& contest : contests)
    for (std::size_t i = 0; i < contest.standings.size(); ++i) rows.push_back(json_of(contest, i, seed));
  return json_text(rows.size() == 1 ? rows.front() : rows);
}

std::string episode_rows(const Portion& portion, std::string_view labels) {
  fmt::memory_buffer rows;
  for (std::size_t i = 0; const Outcome& outcome : portion.outcomes) {
    fmt::format_to(fmt::appender(rows), FMT_COMPILE("{}{},{},{},{},{},{}\n"), labels, portion.first + i + 1,
                   portion.seeds[i], outcome.score, outcome.won ? 1 : 0, csv_field(outcome.ending),
                   outcome.ticks);
    ++i;
  }
  return to_string(rows);
}

std::string episode_lines(const Portion& portion) {
  std::string lines;
  for (std::size_t i = 0; const Outcome& outcome : portion.outcomes) {
    lines += fmt::format("  episode {:<7} seed {:<16} score {:<9.8g} ticks {:<7} {}\n", portion.first + i + 1,
                         portion.seeds[i], outcome.score, outcome.ticks, outcome.ending);
    ++i;
  }
  return lines;
}

}  // namespace gparcade
