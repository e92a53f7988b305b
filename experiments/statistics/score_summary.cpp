#include "experiments/statistics/score_summary.hpp"

#include <map>

#include "experiments/statistics/json.hpp"
#include "experiments/statistics/sample.hpp"

namespace gparcade {

ScoreSummary ScoreSummary::of(std::span<const Outcome> outcomes, const Arena& arena, double seconds) {
  ScoreSummary summary{.episodes = outcomes.size(), .seconds = seconds};
  std::vector<double> scores;
  scores.reserve(outcomes.size());
  std::map<std::string_view, std::size_t> endings;
  double wins = 0;
  for (const Outcome& outcome : outcomes) {
    scores.push_back(outcome.score);
    ++endings[outcome.ending];
    wins += outcome.won ? 1 : 0;
    summary.ticks += outcome.ticks;
    summary.ticks_simulated += outcome.ticks - outcome.skipped;
  }
  summary.mean = mean_of(scores);
  summary.sd = deviation_of(scores);
  summary.ci95 = student_interval(scores).value_or(Interval{summary.mean, summary.mean});
  summary.min = std::ranges::min(scores);
  summary.max = std::ranges::max(scores);
  summary.median = median_of(std::move(scores));
  if (arena.can_be_won) summary.win_rate = wins / static_cast<double>(outcomes.size());
  summary.endings.assign(endings.begin(), endings.end());
  std::ranges::stable_sort(summary.endings, std::greater{}, [](const auto& ending) { return ending.second; });
  return summary;
}

void to_json(Json& json, const ScoreSummary& summary) {
  json = {{"episodes", summary.episodes},
          {"mean", summary.mean},
          {"sd", summary.sd},
          {"ci95", summary.ci95},
          {"min", summary.min},
          {"median", summary.median},
          {"max", summary.max},
          {"win_rate", json_or_null(summary.win_rate)},
          {"endings", Json::object()},
          {"ticks", summary.ticks},
          {"ticks_simulated", summary.ticks_simulated},
          {"seconds", summary.seconds}};
  for (const auto& [ending, count] : summary.endings) json["endings"][ending] = count;
}

}  // namespace gparcade
