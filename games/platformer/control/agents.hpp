#pragma once

#include "games/platformer/sight/planner.hpp"
#include "games/platformer/sight/view.hpp"
#include "gp/support/random.hpp"

// MarioAI's five sample agents, and a scripted user of the look-ahead.

namespace gparcade::platformer {

struct SprinterAgent {
  Keys operator()(const View& view) const;
};

struct JumperAgent {
  Keys operator()(const View& view) const;
};

struct ForwardAgent {
  Keys operator()(const View& view) const;
};

struct ShooterAgent {
  Keys operator()(const View& view) const;
};

class RandomAgent {
 public:
  explicit RandomAgent(Seed seed) : random_(seed, Purpose::agent) {}
  Keys operator()(const View& view);

 private:
  Random random_;
};

class LookaheadAgent {
 public:
  Keys operator()(const View& view);

 private:
  Planner planner_;
};

}  // namespace gparcade::platformer
