#include "experiments/statistics/score_summary.hpp"

#include <algorithm>
#include "experiments/io/json.hpp"
#include "experiments/statistics/sample.hpp"
#include "gp/play/levels.hpp"

namespace gparcade {

namespace {

bool all_alike(const std::vector<double>& scores) {
  return std::ranges::adjacent_find(scores, std::not_equal_to{}) == scores.end();
}

}  // namespace

ScoreSummary ScoreSummary::of(std::span<const Outcome> outcomes, const Arena& arena, double seconds) {
  ScoreTally tally(arena);
  tally.add(outcomes, {});
  return tally.summary(seconds);
}

ScoreTally::ScoreTally(const Arena& arena, ProgramSize size, std::span<const MeasureFormula> formulas)
    : arena_(&arena), size_(size) {
  for (const NamedMeasure& measure : measures_of(arena.manual))
    formulas_.push_back({measure.name, {{.op = Op::measure, .measure = measure}}});
  for (const MeasureFormula& formula : formulas)
    if (std::ranges::count(formulas_, formula.text(), &MeasureFormula::text) == 0)
      formulas_.push_back(formula);
  levels_.assign(level_count(arena), {.sums = std::vector<double>(formulas_.size())});
}

void ScoreTally::add(std::span<const Outcome> outcomes, std::span<const Seed> seeds) {
  tells_levels_ = levels_.size() > 1 && !seeds.empty();
  for (std::size_t episode = 0; episode < outcomes.size(); ++episode) {
    const Outcome& outcome = outcomes[episode];
    OfLevel& level = levels_[tells_levels_ ? level_of(seeds[episode], levels_.size()) : 0];
    scores_.push_back(outcome.score);
    if (tells_levels_) level.scores.push_back(outcome.score);
    level.wins += outcome.won ? 1 : 0;
    for (std::size_t i = 0; i < formulas_.size(); ++i) level.sums[i] += formulas_[i](outcome, size_);
    ++endings_[outcome.ending];
    tells_wins_ = tells_wins_ || outcome.won.given;
    ticks_ += outcome.ticks;
    skipped_ += outcome.skipped;
  }
}

LevelScore ScoreTally::score_of(std::size_t level) const {
  const auto& [name, arena] = levels_of(*arena_)[level];
  const std::vector<double>& scores = levels_[level].scores;
  LevelScore score{name, scores.size(), mean_of(scores)};
  if (arena->has_chance || !all_alike(scores)) score.ci95 = student_interval(scores);
  if (arena->can_be_won && tells_wins_)
    score.win_rate = static_cast<double>(levels_[level].wins) / static_cast<double>(scores.size());
  return score;
}

double ScoreTally::mean(bool levels_alike, const std::function<double(const OfLevel&)>& sum) const {
  double total = 0, count = levels_alike ? 0 : static_cast<double>(scores_.size());
  for (const OfLevel& level : levels_) {
    if (!levels_alike) {
      total += sum(level);
    } else if (!level.scores.empty()) {
      total += sum(level) / static_cast<double>(level.scores.size());
      ++count;
    }
  }
  return total / count;
}

ScoreSummary ScoreTally::summary(double seconds) const {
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
  std::ranges::stable_sort(summary.endings, std::greater{}, [](const auto& ending) { return ending.second; });
  std::vector<double> level_means;
  for (std::size_t level = 0; level < levels_.size(); ++level)
    if (!levels_[level].scores.empty())
      level_means.push_back(summary.levels.emplace_back(score_of(level)).mean);
  summary.exact =
      !arena_->has_chance &&
      (tells_levels_ ? std::ranges::all_of(levels_, all_alike, &OfLevel::scores) : all_alike(scores_));

  // An exact result must not depend on which levels the last episodes fell to.
  const bool levels_alike = summary.exact && tells_levels_;
  if (levels_alike) summary.mean = mean_of(level_means);
  summary.ci95 = summary.has_interval() ? *student_interval(scores_) : Interval{summary.mean, summary.mean};
  for (std::size_t i = 0; i < formulas_.size(); ++i)
    summary.measures.emplace_back(formulas_[i].text(),
                                  mean(levels_alike, [&](const OfLevel& level) { return level.sums[i]; }));
  if (!arena_->can_be_won || !tells_wins_) return summary;
  summary.win_rate = mean(levels_alike, [](const OfLevel& level) { return static_cast<double>(level.wins); });
  std::size_t wins = 0;
  for (const OfLevel& level : levels_) wins += level.wins;
  if (summary.has_interval()) summary.win_ci95 = wilson_interval(wins, scores_.size());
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
  for (const auto& [name, mean] : summary.measures) json["measures"][name] = mean;
  if (!summary.levels.empty()) json["levels"] = summary.levels;
}

}  // namespace gparcade
