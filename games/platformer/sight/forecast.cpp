#include "games/platformer/sight/forecast.hpp"

#include "games/platformer/sight/habits.hpp"

namespace gparcade::platformer {
namespace {

/// Stands for the vy of a body at rest on the ground, which is tiny but never 0.
constexpr float resting_vy = 0.01F;

Keys held(Keys wish, const Avatar& player) {
  return player.jump_ready || player.jump_counter > 0 ? wish : wish & ~key::jump;
}

/// The object that would have moved as `seen` did.
Object guess_object(const SeenObject& seen, const Avatar& self, const Surroundings& tiles) {
  Object object{{.x = self.x + seen.dx, .y = self.y + seen.dy, .vy = seen.moved_y}, seen.kind};
  object.facing = seen.moved_x > 0 ? 1 : -1;
  if (seen.kind == Kind::piranha) {
    object.y -= seen.moved_y;
    object.drift();
    return object;
  }
  // A short step ended at a wall, where it turned.
  const float stride = seen.kind == Kind::shell ? shell_speed : walking_speed;
  if (std::abs(seen.moved_x) < stride - 0.1F) object.facing = -object.facing;
  if (seen.moved_x == 0) object.facing = object.x - cell_edge(object.x) < 8 ? 1 : -1;
  Object probe = object;
  probe.vy = resting_vy;
  probe.fall(tiles);
  object.grounded = probe.grounded && seen.moved_y >= 0;
  object.has_wings = is_winged(seen.kind) && !(object.grounded && seen.moved_y == 0);
  if (object.grounded) object.vy = resting_vy;
  object.pull_down();
  return object;
}

}  // namespace

void Surroundings::observe(const View& view) {
  size_ = view.size();
  first_column_ = view.centre().column - view_radius;
  Rows everywhere = ~Rows{0};
  for (int i = 0; i < columns; ++i) {
    solid_[i] = view.solid(first_column_ + i);
    floor_[i] = view.floor(first_column_ + i);
    everywhere &= floor_[i];
  }
  has_gap_ = (everywhere & row_bit(size_.rows - 1)) == 0;
}

void Forecaster::observe(const View& view) {
  follow_self(view);
  tiles_.observe(view);
  objects_.clear();
  view.for_each_object([&](const SeenObject& object) { objects_.add_if(is_threat(object, view), object); });
  threats_followed_ = false;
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

void Forecaster::follow_threats() {
  constexpr float left_behind = -64;
  threats_followed_ = true;
  threats_.clear();
  for (const SeenObject& seen : objects_) {
    if (threats_.full() || (seen.dx < left_behind && seen.kind != Kind::shell)) continue;
    Object object = guess_object(seen, self_, tiles_);
    Track& track = threats_.add({seen.kind}).track;
    for (int tick = 0; tick < forecast_ticks; ++tick) {
      if (is_walker(seen.kind))
        object.walk(tiles_);
      else if (seen.kind == Kind::shell)
        object.slide(tiles_);
      else if (seen.moved_y != 0)
        object.drift();
      track.x[tick] = object.x;
      track.y[tick] = object.y;
    }
  }
}

Avatar Forecaster::extend_path(const Avatar& from, int first_tick, int end_tick, Keys wish) {
  Avatar player = from;
  for (int tick = first_tick; tick < end_tick; ++tick) {
    player.advance(held(wish, player), tiles_);
    path_.track.x[tick] = player.x;
    path_.track.y[tick] = player.y;
    path_.grounded[tick] = player.grounded;
    path_.descending[tick] = player.descending();
  }
  return {player};
}

/// `immunity` is the player's before `first_tick`, and `stomped` has a bit for each threat that is gone.
Forecaster::Touch Forecaster::first_touch(int first_tick, int immunity, unsigned stomped,
                                          int& clearance) const {
  Touch first;
  for (int i = 0; i < threats_.size(); ++i) {
    if ((stomped >> i & 1) != 0) continue;
    const auto& [kind, track] = threats_[i];
    const float reach = reach_of(kind), threat_height = height_of(kind), height = self_.height();
    // In whole pixels, and not unrolled, so that the loop compiles to vector instructions.
    std::array<float, forecast_ticks> gaps;
    int least = std::numeric_limits<int>::max();
#pragma GCC unroll 1
    for (int tick = 0; tick < forecast_ticks; ++tick) {
      gaps[tick] = separation(path_.track.x[tick] - track.x[tick], path_.track.y[tick] - track.y[tick], reach,
                              threat_height, height);
      least = std::min(least, static_cast<int>(gaps[tick]));
    }
    clearance = std::min(clearance, std::max(least, 0));
    if (least > 0) continue;
    for (int tick = first_tick; tick < first.tick; ++tick) {
      const bool stomp = (is_stompable(kind) || kind == Kind::shell) &&
                         comes_from_above(path_.descending[tick], path_.track.y[tick], track.y[tick]);
      if (gaps[tick] < 0 && (stomp || tick - first_tick + 1 >= immunity)) first = {tick, i, stomp};
    }
  }
  return first;
}

/// Each stomp changes the rest of the path. Gives the player at the path's end.
Avatar Forecaster::trace_path(Keys wish, Forecast& forecast) {
  Avatar from = self_;
  unsigned stomped = 0;
  for (int first_tick = 0;;) {
    const Avatar last = extend_path(from, first_tick, forecast_ticks, wish);
    forecast.clearance = Forecast{}.clearance;
    const Touch touch = first_touch(first_tick, from.immunity, stomped, forecast.clearance);
    if (!touch.stomp) {
      forecast.safe_ticks = touch.tick;
      return last;
    }
    ++forecast.stomps;
    stomped |= 1U << touch.threat;
    const auto& [kind, track] = threats_[touch.threat];
    from = extend_path(from, first_tick, touch.tick + 1, wish);
    from.bounce(track.y[touch.tick] - height_of(kind) / 2, tiles_);
    first_tick = touch.tick + 1;
  }
}

bool Forecaster::ends_in_pit(Avatar player, Keys wish) const {
  constexpr int longest_flight = 24;
  for (int tick = 0; tick < longest_flight && !player.grounded && cell(player.y) < tiles_.size().rows; ++tick)
    player.advance(held(wish, player), tiles_);
  return cell(player.y) >= tiles_.size().rows;
}

Forecast Forecaster::forecast(Keys wish) {
  if (!threats_followed_) follow_threats();
  Forecast forecast;
  const Avatar last = trace_path(wish, forecast);
  forecast.progress = last.x - self_.x;
  forecast.height_gained = self_.y - last.y;
  forecast.final_speed = last.vx;
  forecast.blocked = last.vx == 0 && has(wish, key::left | key::right);
  forecast.ends_grounded = last.grounded;
  forecast.ticks_to_land = static_cast<int>(std::find(path_.grounded.begin(), path_.grounded.end(), true) -
                                            path_.grounded.begin());
  forecast.pit = tiles_.has_gap() && ends_in_pit(last, wish);
  return forecast;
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
