#include "games/runner/agents.hpp"

namespace gparcade::runner {
namespace {

template <class Rate>
Action best_move(Now& now, Rate rate) {
  Action best = stay;
  now.candidate = stay;
  float highest = rate();
  for (const Action move : {up, down}) {
    now.candidate = move;
    if (const float rating = rate(); rating > highest) {
      highest = rating;
      best = move;
    }
  }
  now.candidate = stay;
  return best;
}

}  // namespace

Action Dodger::operator()(Now& now) const {
  constexpr int alarm_ticks = 45;
  const State& state = now.state;
  const int height = height_of(state.y);
  const int ticks = outlook(now).holding[height];
  if (ticks >= alarm_ticks) return stay;

  const Strips deadly = state.timeline->deadly(state.clock + 1 + ticks) & ~out_of_bounds;
  const int hit = std::countr_zero(deadly & body_strips[height]);
  const int top = strip_top(std::bit_width(~deadly & ((Strips{1} << hit) - 1)));
  const int bottom = strip_top(hit + std::countr_one(deadly >> hit));
  // There is no way round a hazard that reaches the ceiling or the floor.
  if (top == 0 || bottom == view_height) return top == 0 ? down : up;
  return offset_to(now, top, bottom - top) > 0 ? up : down;
}

Action Pilot::operator()(Now& now) const {
  constexpr float soon = 0.4F;
  constexpr float urgency = 100;
  return best_move(now, [&] {
    const float gap = std::abs(nearest_gap(now).offset);
    return urgency * std::min(escape_time(now), soon) - (gap == absent ? off_centre(now) : gap);
  });
}

Action Planner::operator()(Now& now) const {
  constexpr float pull_to_centre = 0.01F;
  return best_move(now, [&] { return survival_time(now) - pull_to_centre * off_centre(now); });
}

}  // namespace gparcade::runner
