#pragma once

#include "games/pacman/state.hpp"

namespace gparcade::pacman {

/// The places that Pac-Man reaches before any ghost can harm him there, by a shortest path that starts one
/// way. A frightened ghost can harm him once it has recovered, and one that is about to leave home counts
/// from its exit.
struct Territory {
  /// What `refuge` is where it has no energizer.
  static constexpr int no_refuge = 99;

  int junctions = 0;
  int depth = 0;           ///< The steps to its farthest junction.
  int refuge = no_refuge;  ///< The steps to its nearest energizer.
};

/// By direction.
using Territories = std::array<Territory, 4>;
Territories survey_territories(const State& state);

}  // namespace gparcade::pacman
