#pragma once

#include <string>
#include <vector>

#include "experiments/statistics/intervals.hpp"
#include "gp/play/arena.hpp"

namespace gparcade {

/// How a program plays with one of its sensors held at a constant.
struct SensorLoss {
  std::string sensor;
  std::string held_at;  ///< In words.
  double score = 0;
  PairedDifference loss;
};

struct Importance {
  double score = 0;  ///< The mean with every sensor.
  std::size_t episodes = 0;
  std::vector<SensorLoss> sensors;  ///< The greatest loss first.
};

/// Plays the same episodes without each sensor in turn. A number is held at its mean, and a boolean at the
/// answer that scores better. `recall` counts as a sensor.
Importance importance_of(Tree program, const Arena& arena, const std::vector<Seed>& seeds);

}  // namespace gparcade
