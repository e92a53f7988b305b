#include "games/platformer/sight/forecaster.hpp"

#include <algorithm>
#include <cmath>

#include "games/platformer/sight/habits.hpp"

namespace gparcade::platformer {

void Forecaster::observe(const View& view) {
  follow_self(view);
  tiles_.observe(view);
  objects_.clear();
  view.for_each_object([&](const SeenObject& object) { objects_.add_if(is_threat(object, view), object); });
}

/// Dead reckoning: the last keys are played on the last belief, and any surprise corrects it.
void Forecaster::follow_self(const View& view) {
  const bool continues = view.tick() == tick_ + 1;
  tick_ = view.tick();
  if (continues)
    self_.advance(view.last_keys(), tiles_);
  else
    self_ = {{.facing = view.moved_x() < 0 ? -1.0F : 1.0F}, view.mode()};

  Avatar evident{{.vx = view.moved_x(),
                  .vy = view.grounded() ? resting_vy : view.moved_y(),
                  .grounded = view.grounded()}};
  evident.drag();
  constexpr float rounding = 0.05F;
  const bool wrong_x = std::abs(self_.x - view.x()) > rounding,
             wrong_y = std::abs(self_.y - view.y()) > rounding;
  surprised_ = wrong_x || wrong_y;
  if (wrong_x) self_.vx = evident.vx;
  if (wrong_y) {
    const bool stomped = continues && !view.grounded() && self_.vy > 0;
    self_.vy = evident.vy;
    if (stomped) self_.rebound();
  }
  if (view.mode() < self_.mode) self_.immunity = immunity_after_damage;
  self_.x = view.x();
  self_.y = view.y();
  self_.mode = view.mode();
  self_.grounded = view.grounded();
  self_.jump_ready = view.jump_ready();
}

Keys Forecaster::keys_for(Keys wish, const View& view) const {
  const auto is_target = [&](const SeenObject& object) {
    return object.shootable() && object.dx * self_.facing > 0;
  };
  const bool reload =
      should_reload(view) && !view.carrying() && std::any_of(objects_.begin(), objects_.end(), is_target);
  return held(wish, self_) & ~when(reload, key::sprint);
}

}  // namespace gparcade::platformer
