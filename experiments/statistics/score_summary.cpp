#include "experiments/statistics/score_summary.hpp"

#include "experiments/io/json.hpp"
#include "experiments/statistics/sample.hpp"

namespace gparcade {

ScoreSummary ScoreSummary::of(std::span<const Outcome> outcomes, const Arena& arena, double seconds) {
  ScoreTally tally;
  tally.add(outcomes);
  return tally.summary(arena, seconds);
}

void ScoreTally::add(std::span<const Outcome> outcomes) {
  for (const Outcome& outcome : outcomes) {
    scores_.push_back(outcome.score);
    ++endings_[outcome.ending];
    wins_ += outcome.won ? 1 : 0;
    ticks_ += outcome.ticks;
    skipped_ += outcome.skipped;
  }
}

ScoreSummary ScoreTally::summary(const Arena& arena, double seconds) const {
  ScoreSummary summary{.episodes = scores_.size(),
                       .mean = mean_of(scores_),
                       .sd = deviation_of(scores_),
                       .min = std::ranges::min(scores_),
                       .median = median_of(scores_),
                       .max = std::ranges::max(scores_),
                       .endings = {endings_.begin(), endings_.end()},
                       .ticks = ticks_,
                       .ticks_simulated = ticks_ - skipped_,
                       .seconds = seconds};
  summary.exact = !arena.has_chance && summary.min == summary.max;
  summary.ci95 = student_interval(scores_).value_or(Interval{summary.mean, summary.mean});
  if (arena.can_be_won) summary.win_rate = static_cast<double>(wins_) / static_cast<double>(scores_.size());
  if (arena.can_be_won && summary.has_interval()) summary.win_ci95 = wilson_interval(wins_, scores_.size());
  std::ranges::stable_sort(summary.endings, std::greater{}, [](const auto& ending) { return ending.second; });
  return summary;
}

void to_json(Json& json, const ScoreSummary& summary) {
  json = {{"episodes", summary.episodes},
          {"mean", summary.mean},
          {"sd", summary.sd},
          {"ci95", summary.has_interval() || summary.exact ? Json(summary.ci95) : Json()},
          {"min", summary.min},
          {"median", summary.median},
          {"max", summary.max},
          {"win_rate", json_or_null(summary.win_rate)},
          {"win_ci95", json_or_null(summary.win_ci95)},
          {"exact", summary.exact},
          {"endings", Json::object()},
          {"ticks", summary.ticks},
          {"ticks_simulated", summary.ticks_simulated},
          {"seconds", summary.seconds}};
  for (const auto& [ending, count] : summary.endings) json["endings"][ending] = count;
}

}  // namespace gparcade
