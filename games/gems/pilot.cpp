#include "games/gems/pilot.hpp"

#include <utility>

namespace gparcade::gems {

void Pilot::begin(const State& state) {
  progress_.note(state, terrain_);
  route_.forget();
  shunned_.clear();
  arrivals_ = 0;
  escaped_ = false;
  stepping_toward_.reset();
}

template <class MarkGoals>
Pilot::Step Pilot::travel(const State& state, int times, MarkGoals mark_goals) {
  if (route_.has_arrived(state)) {
    ++arrivals_;
    route_.forget();
  }
  if (arrivals_ >= times) return std::nullopt;
  std::optional<Direction> way = route_.next_step(state);
  if (!way) {
    const Bits goals = mark_goals();
    if (!any(goals)) return std::nullopt;
    terrain_.survey(state);
    if (route_.plan(state, terrain_, goals, shunned_)) way = route_.next_step(state);
    if (!way) return std::nullopt;
  }
  const Action step = safest(state, action_of(*way));
  if (step != action_of(*way)) {
    shunned_.push_back(state.agent + state.board.stride(*way));
    route_.forget();
  }
  return step;
}

Pilot::Step Pilot::visit(const State& state, Goal goal, int times) {
  return travel(state, times, [&] { return goals_of_kind(state, terrain_, goal); });
}

Bits Pilot::goals_near(const State& state, std::optional<int> cell) {
  if (!cell) return {};
  const Bits goals = goals_nearest_to(state, terrain_, *cell);
  return holds(goals, state.agent) ? Bits() : goals;
}

Pilot::Step Pilot::approach(const State& state, int cell) {
  return travel(state, 1, [&] { return goals_near(state, cell); });
}

Pilot::Step Pilot::approach(const State& state, Layer kind, int cell) {
  return travel(state, 1, [&] { return goals_near(state, closest(state.board, kind, cell)); });
}

Pilot::Step Pilot::undermine(const State& state, Direction escape) {
  if (const Step step = visit(state, Goal::prop, 1)) return step;
  if (arrivals_ == 0 || std::exchange(escaped_, true)) return std::nullopt;
  return move(state, escape);
}

Pilot::Step Pilot::move(const State& state, Direction direction) {
  if (destination(state, direction) == state.agent) return std::nullopt;
  return safest(state, action_of(direction));
}

Action Pilot::step_toward(const State& state, Goal goal) {
  if (stepping_toward_ != goal || route_.has_arrived(state)) begin(state);
  const Step step = visit(state, goal, 1);
  stepping_toward_ = step ? std::optional(goal) : std::nullopt;
  return step ? *step : wait(state);
}

const Bearings& Pilot::goal_bearings(const State& state, int toll) {
  if (const std::pair asked{state.ticks, toll}; to_goal_.tick_and_toll != asked)
    to_goal_ = {asked, goal_distances(state, terrain_, toll)};
  return to_goal_.bearings;
}

const Bearings& Pilot::siege_bearings(const State& state) {
  if (const std::pair asked{state.ticks, 0}; to_siege_.tick_and_toll != asked)
    to_siege_ = {asked, siege_distances(state, terrain_)};
  return to_siege_.bearings;
}

bool Pilot::can_reach(const State& state, Goal goal) {
  return terrain_.reaches(state, goals_of_kind(state, terrain_, goal));
}

}  // namespace gparcade::gems
