#pragma once

#include <array>

#include "games/platformer/sight/surroundings.hpp"

namespace gparcade::platformer {

constexpr int forecast_ticks = 12;
/// Stands for the vy of a body at rest on the ground, which is tiny but never 0.
constexpr float resting_vy = 0.01F;

/// What would come of holding some keys. Distances are in pixels, and times in ticks from now.
struct Forecast {
  float progress = 0;
  float height_gained = 0;
  float final_speed = 0;               ///< Rightwards.
  int clearance = 48;                  ///< From the nearest enemy that is not stomped, up to 48.
  int safe_ticks = forecast_ticks;     ///< Before the first damage.
  int ticks_to_land = forecast_ticks;  ///< Before it is next on the ground.
  int stomps = 0;
  bool pit = false;      ///< A flight over a gap is followed to its end.
  bool blocked = false;  ///< By a wall, at the end.
  bool ends_grounded = false;

  bool hurt() const { return safe_ticks < forecast_ticks; }
};

using Wishes = std::array<Keys, lane_count>;
using Forecasts = std::array<Forecast, lane_count>;

/// The keys of a wish, with J down only while it has an effect.
template <class Real>
[[gnu::always_inline]] inline Whole<Real> held(Whole<Real> wish, const BasicAvatar<Real>& player) {
  return player.jump_ready || player.jump_counter > 0 ? wish : wish & ~key::jump;
}

/// Runs the game's own physics for each wish held, among the threats that are seen.
void forecast(const Avatar& self, const Surroundings& tiles, const SeenObjects& threats, const Wishes& wishes,
              Forecasts& forecasts);

}  // namespace gparcade::platformer
