#pragma once

#include "games/gems/terrain.hpp"

namespace gparcade::gems {

/// A shortest path to the nearest of some goals. It is kept from tick to tick for as long as it can be
/// walked.
class Route {
 public:
  /// Searches outward from all goals at once, a whole ring of cells at a time, and never through `shunned`
  /// cells. False if there is no path.
  bool plan(const State& state, const Terrain& terrain, Bits goals, Bits shunned);
  void forget() { goal_ = nowhere; }

  bool has_arrived(const State& state) const { return state.agent == goal_; }
  /// Nothing if the agent has left the route, the way is blocked, or the goal has changed.
  std::optional<Direction> next_step(const State& state);

 private:
  static constexpr int nowhere = -1;

  Direction way_from(int cell) const;

  int goal_ = nowhere;
  int expected_ = nowhere;  ///< Where the agent is, if it has kept to the route.
  Cell goal_kind_ = Cell::empty;
  Bitboard unseen_, ring_, next_ring_;
  Bitboard sideways_, down_or_right_;  ///< The two bits of the Direction to take from each cell.
};

}  // namespace gparcade::gems
