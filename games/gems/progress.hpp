#pragma once

#include "games/gems/terrain.hpp"

namespace gparcade::gems {

constexpr double winning_fitness = 1000;

/// The fitness of an episode: the best position that the agent has lived to see. What a program does after
/// its best moment costs it nothing, so evolution is free to try ways of going on.
class Progress {
 public:
  /// Rates the position. Actions call this as they begin.
  void note(const State& state, Terrain& terrain);
  /// Asked once a tick. True if much time and many actions have brought nothing.
  bool has_stalled(const State& state);
  double fitness(const State& state, Terrain& terrain);

 private:
  double best_ = 0;
  int noted_ = -1;
  int gems_ = 0;
  int wasted_ = 0;
};

}  // namespace gparcade::gems
