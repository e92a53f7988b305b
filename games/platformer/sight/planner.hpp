#pragma once

#include <utility>

#include "games/platformer/sight/forecaster.hpp"

namespace gparcade::platformer {

/// The keys that a look-ahead controller considers holding.
constexpr Wishes plans = {
    key::right | key::sprint,
    key::right | key::sprint | key::jump,
    key::right,
    key::right | key::jump,
    key::none,
    key::jump,
    key::left | key::sprint,
    key::left | key::sprint | key::jump,
};

/// What the scripted and the evolved look-ahead controllers share. They differ only in how they rate plans.
class Planner {
 public:
  /// Call it once on each tick, before the rest.
  void observe(const View& view) {
    // Only a commit leaves notes, so that no answer depends on which sensors an earlier tick asked.
    if (!std::exchange(committed_, false)) forecaster_.forget();
    forecaster_.observe(view);
    forecasted_ = false;
  }

  const Forecast& forecast(int plan) {
    if (!forecasted_) forecaster_.forecast(plans, forecasts_);
    forecasted_ = true;
    return forecasts_[plan];
  }

  /// A plan that looked safe is kept for a second tick, which nearly halves the cost of planning.
  bool keeps_plan() const { return may_keep_ && !forecaster_.surprised(); }

  Keys commit(int plan, const View& view) {
    may_keep_ = !keeps_plan() && forecast(plan).safe_ticks >= forecast_ticks / 2 && !forecast(plan).pit;
    last_plan_ = plan;
    committed_ = true;
    return forecaster_.keys_for(plans[plan], view);
  }
  bool sees_gap() const { return forecaster_.sees_gap(); }
  int last_plan() const { return last_plan_; }

 private:
  Forecaster forecaster_;
  Forecasts forecasts_;
  bool forecasted_ = false;
  int last_plan_ = 0;
  bool may_keep_ = false;
  bool committed_ = false;
};

}  // namespace gparcade::platformer
