#pragma once

#include "games/platformer/sight/forecast.hpp"

namespace gparcade::platformer {

/// Keeps what a forecast starts from. A View shows no speeds and counters, so it works them out from what
/// moved and from the keys that were played.
class Forecaster {
 public:
  /// Call it once on each tick. It recovers from a missed one.
  void observe(const View& view);
  /// The next tick is taken as one after a missed one.
  void forget() { tick_ = -1; }
  void forecast(const Wishes& wishes, Forecasts& forecasts) const {
    platformer::forecast(self_, tiles_, objects_, wishes, forecasts);
  }
  /// The keys that carry out `wish` on this tick. S goes up for a tick where a shot may hit.
  Keys keys_for(Keys wish, const View& view) const;

  /// Whether the latest tick moved the player otherwise than was foreseen.
  bool surprised() const { return surprised_; }
  bool sees_gap() const { return tiles_.has_gap(); }

 private:
  void follow_self(const View& view);

  int tick_ = -1;
  Avatar self_;  ///< As it is believed to be.
  bool surprised_ = true;
  Surroundings tiles_;
  SeenObjects objects_;
};

}  // namespace gparcade::platformer
