#pragma once

#include <vector>

#include "games/pacman/state.hpp"

namespace gparcade::pacman {

/// Plays the game's own rules a little way ahead, as a player who knows the ghosts' habits can.
class Foresight {
 public:
  static constexpr int horizon = 16;

  /// 0 if some route that starts this way and never turns back outlives the horizon. Otherwise, by how many
  /// ticks the best one falls short.
  int peril(const State& state, Direction way);

 private:
  /// The ticks, up to `left`, that Pac-Man can live from a copy of the state.
  int survival(const State& from, Direction way, int left);

  std::vector<State> copies_;  ///< By the ticks left. They are kept so that copying allocates nothing.
  int ticks_to_spend_ = 0;
};

}  // namespace gparcade::pacman
