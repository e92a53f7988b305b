#pragma once

#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "experiments/statistics/intervals.hpp"
#include "gp/play/arena.hpp"

namespace gparcade {

/// What some episodes say about a player. All is of the game's own score.
struct ScoreSummary {
  /// There must be at least one outcome.
  static ScoreSummary of(std::span<const Outcome> outcomes, const Arena& arena, double seconds);

  std::size_t episodes = 0;
  double mean = 0;
  double sd = 0;
  Interval ci95;  ///< Of the mean. For one episode it is that score alone.
  double min = 0;
  double median = 0;
  double max = 0;
  std::optional<double> win_rate;
  std::optional<Interval> win_ci95;
  bool exact = false;  ///< The game has no chance, and all episodes scored the same.
  std::vector<std::pair<std::string, std::size_t>> endings;  ///< The commonest first.
  std::int64_t ticks = 0;
  std::int64_t ticks_simulated = 0;
  double seconds = 0;

  bool has_interval() const { return episodes > 1 && !exact; }
};

/// Gathers outcomes in portions, and keeps only the score of each.
class ScoreTally {
 public:
  void add(std::span<const Outcome> outcomes);
  ScoreSummary summary(const Arena& arena, double seconds) const;
  const std::vector<double>& scores() const { return scores_; }

 private:
  std::vector<double> scores_;
  std::map<std::string_view, std::size_t> endings_;
  std::size_t wins_ = 0;
  std::int64_t ticks_ = 0;
  std::int64_t skipped_ = 0;
};

void to_json(nlohmann::ordered_json& json, const ScoreSummary& summary);

}  // namespace gparcade
