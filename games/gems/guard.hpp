#pragma once

#include "games/gems/rules.hpp"

namespace gparcade::gems {

/// Looks two ticks ahead, by playing copies of the game.
class Guard {
 public:
  /// False if the agent is dead within two ticks, whatever it does on the second.
  bool is_safe(const State& state, Action action);
  /// The wanted action if it is safe, else waiting or the first safe move, if there is one.
  Action safest(const State& state, Action wanted);

 private:
  bool survives(const State& state, Action action);

  State next_;
  State after_;
};

}  // namespace gparcade::gems
