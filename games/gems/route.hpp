#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/gems/terrain.hpp"

namespace gparcade::gems {

/// A shortest path to the nearest of some goals. It is kept from tick to tick for as long as it can be
/// walked.
class Route {
 public:
  /// It never leads through a `shunned` cell. False if there is no path.
  bool plan(const State& state, Terrain& terrain, Bits goals, std::span<const int> shunned);
  void forget() { goal_ = nowhere; }

  bool has_arrived(const State& state) const { return state.agent == goal_; }
  /// Nothing if the agent has left the route, the way is blocked, or the goal has changed.
  std::optional<Direction> next_step(const State& state);

 private:
  static constexpr int nowhere = -1;

  int goal_ = nowhere;
  int expected_ = nowhere;  ///< Where the agent is, if it has kept to the route.
  Cell goal_kind_ = Cell::empty;
  std::vector<Direction> steps_;
  std::size_t taken_ = 0;
};

}  // namespace gparcade::gems
