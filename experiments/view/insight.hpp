#pragma once

#include "experiments/view/playback.hpp"

namespace gparcade::view {

struct SensorValues {
  std::string label;
  std::vector<std::string> values;  ///< One, or one for each of the candidates.
  bool asked = false;               ///< By the program, on this tick.
};

/// What a player senses at one moment, and what its program makes of that.
struct Insight {
  std::vector<bool> lit;  ///< For each node of the program, whether it runs.
  std::optional<AnyAction> choice;
  std::vector<Action> candidates;    ///< Those that a rating tree compares; of many, the best.
  std::vector<std::string> ratings;  ///< One for each of them.
  bool has_one_candidate = false;
  std::vector<SensorValues> sensors;  ///< After the registers.
};

/// Works on copies, so looking never changes the episode. The sensors are the program's, or with
/// `all_sensors` also every other that has no parameters.
Insight look_into(const Playback& playback, const Language& language, Tree program, bool all_sensors);

}  // namespace gparcade::view
