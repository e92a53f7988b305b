#pragma once

#include "games/runner/sensors.hpp"

namespace gparcade::runner {

struct Still {
  Action operator()(Now& /*now*/) const { return stay; }
};

class RandomPlayer {
 public:
  explicit RandomPlayer(Seed seed) : random_(seed, Purpose::agent) {}
  Action operator()(Now& /*now*/) { return random_.below(3); }

 private:
  Random random_;
};

/// Steers away from the middle of the nearest hazard in his way, and knows of no other.
struct Dodger {
  Action operator()(Now& now) const;
};

/// Heads for the gap in the next wall, unless that move would soon be fatal.
struct Pilot {
  Action operator()(Now& now) const;
};

/// Plays the move after which the best play on what is in view lasts longest.
struct Planner {
  Action operator()(Now& now) const;
};

}  // namespace gparcade::runner
