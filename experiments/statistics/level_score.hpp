#pragma once

#include <optional>
#include <string>

#include "experiments/statistics/intervals.hpp"

namespace gparcade {

/// The game's own score on one level of a list.
struct LevelScore {
  std::string level;
  std::size_t episodes = 0;
  double mean = 0;
  std::optional<Interval> ci95;
  std::optional<double> win_rate;
};

template <class Json>
void to_json(Json& json, const LevelScore& score) {
  json = {{"level", score.level},
          {"episodes", score.episodes},
          {"mean", score.mean},
          {"ci95", score.ci95 ? Json(*score.ci95) : Json()},
          {"win_rate", score.win_rate ? Json(*score.win_rate) : Json()}};
}

}  // namespace gparcade
