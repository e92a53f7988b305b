#pragma once

#include <optional>
#include <vector>

#include "games/gems/bearings.hpp"
#include "games/gems/goals.hpp"
#include "games/gems/guard.hpp"
#include "games/gems/progress.hpp"
#include "games/gems/route.hpp"

namespace gparcade::gems {

/// Turns what a program wants into guarded steps, for one episode. An errand lasts many ticks: `begin` starts
/// it, and one of the functions after it is then asked on each tick until it gives nothing.
class Pilot {
 public:
  using Step = std::optional<Action>;

  void begin(const State& state);
  /// Walks to the nearest such goal, `times` times over.
  Step visit(const State& state, Goal goal, int times);
  /// Walks to a cell, or as near to it as there is a path.
  Step approach(const State& state, int cell);
  /// Approaches the member of a layer that is closest to a cell.
  Step approach(const State& state, Layer kind, int cell);
  /// Digs out the nearest dirt under a boulder, and steps away.
  Step undermine(const State& state, Direction escape);
  /// Gives nothing if the way is blocked.
  Step move(const State& state, Direction direction);
  Action wait(const State& state) { return safest(state, stay); }

  /// One step on the way to the nearest such goal, outside any errand. It waits if there is no path.
  Action step_toward(const State& state, Goal goal);

  bool can_reach(const State& state, Goal goal);
  /// These keep their latest answer, since a rating tree asks for each move in turn.
  const Bearings& goal_bearings(const State& state, int toll);
  const Bearings& siege_bearings(const State& state);
  bool has_stalled(const State& state) { return progress_.has_stalled(state); }
  double fitness(const State& state) { return progress_.fitness(state, terrain_); }

 private:
  template <class MarkGoals>
  Step travel(const State& state, int times, MarkGoals mark_goals);
  /// Empty if the agent can get no nearer.
  Bits goals_near(const State& state, std::optional<int> cell);

  Terrain terrain_;
  struct KeptBearings {
    std::pair<int, int> tick_and_toll{-1, 0};
    Bearings bearings{};
  } to_goal_, to_siege_;
  Route route_;
  Progress progress_;
  std::vector<int> shunned_;  ///< Cells that the guard has refused in this errand.
  int arrivals_ = 0;
  bool escaped_ = false;
  std::optional<Goal> stepping_toward_;
};

}  // namespace gparcade::gems
