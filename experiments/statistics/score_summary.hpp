#pragma once

#include <functional>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "experiments/statistics/intervals.hpp"
#include "experiments/statistics/level_score.hpp"
#include "gp/game/measure_formula.hpp"
#include "gp/play/arena.hpp"

namespace gparcade {

/// What some episodes say about a player. All but `measures` is of the game's own score.
struct ScoreSummary {
  /// There must be at least one outcome. Use a ScoreTally to tell levels apart, and to measure a program's
  /// size.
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
  bool exact = false;  ///< The game is deterministic, and on each level all episodes scored the same.
  std::vector<std::pair<std::string, std::size_t>> endings;  ///< The commonest first.
  std::int64_t ticks = 0;
  std::int64_t ticks_simulated = 0;
  double seconds = 0;
  std::vector<std::pair<std::string, double>> measures;  ///< The mean of each.
  std::vector<LevelScore> levels;  ///< Only where the game has several: those that were played.

  bool has_interval() const { return episodes > 1 && !exact; }
  std::optional<Interval> interval() const { return has_interval() ? std::optional(ci95) : std::nullopt; }
};

/// Gathers outcomes in portions, and keeps only the score of each.
class ScoreTally {
 public:
  /// Each formula counts as one more measure. The arena must outlive this.
  explicit ScoreTally(const Arena& arena, ProgramSize size = {},
                      std::span<const MeasureFormula> formulas = {});

  /// Without seeds, the levels are not told apart.
  void add(std::span<const Outcome> outcomes, std::span<const Seed> seeds);
  ScoreSummary summary(double seconds) const;
  const std::vector<double>& scores() const { return scores_; }

 private:
  struct OfLevel {
    std::vector<double> scores;
    std::size_t wins = 0;
    std::vector<double> sums;  ///< Of each formula.
  };

  LevelScore score_of(std::size_t level) const;
  double mean(bool levels_alike, const std::function<double(const OfLevel&)>& sum) const;

  const Arena* arena_;
  ProgramSize size_;
  std::vector<MeasureFormula> formulas_;
  std::vector<double> scores_;
  std::vector<OfLevel> levels_;
  std::map<std::string_view, std::size_t> endings_;
  bool tells_wins_ = false;
  bool tells_levels_ = false;
  std::int64_t ticks_ = 0;
  std::int64_t skipped_ = 0;
};

inline ProgramSize program_size(Tree program) {
  return {program.size(), program.empty() ? 0 : depth_of(program)};
}

void to_json(nlohmann::ordered_json& json, const ScoreSummary& summary);

}  // namespace gparcade
