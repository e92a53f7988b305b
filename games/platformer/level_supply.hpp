#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "games/platformer/rules/level.hpp"
#include "gp/support/random.hpp"
#include "gp/support/settings.hpp"

namespace gparcade::platformer {

/// The levels of one episode, in the order of play.
using Levels = std::shared_ptr<const std::vector<std::shared_ptr<const Level>>>;

/// The options that say which levels an episode has.
class LevelSupply {
 public:
  explicit LevelSupply(Settings& options);

  Levels levels_for(Seed seed) const;
  bool generates() const { return given_ == nullptr; }

 private:
  Level generated(Seed seed, int index) const;
  void apply_overrides(Level& level) const;

  Levels given_;
  std::vector<int> difficulties_;
  int count_ = 1;
  bool reachable_ = false;
  std::optional<Mode> mode_;
  std::optional<int> ticks_;
};

}  // namespace gparcade::platformer
