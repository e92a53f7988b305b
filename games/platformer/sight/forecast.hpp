#pragma once

#include <array>

#include "games/platformer/sight/view.hpp"

namespace gparcade::platformer {

constexpr int forecast_ticks = 12;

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

/// The tiles in view, copied into a Terrain that is quick to ask.
class Surroundings {
 public:
  void observe(const View& view);

  Size size() const { return size_; }
  Rows solid(int column) const { return solid_[index(column)]; }
  Rows floor(int column) const { return floor_[index(column)]; }
  bool has_gap() const { return has_gap_; }

 private:
  static constexpr int columns = 2 * view_radius + 1;

  int index(int column) const { return nearest_index(column - first_column_, columns); }

  Size size_;
  int first_column_ = 0;
  std::array<Rows, columns> solid_{};
  std::array<Rows, columns> floor_{};
  bool has_gap_ = false;
};

/// Runs the game's own physics on what a View shows. Speeds and counters are not shown, so it works them
/// out from what moved and from the keys that were played.
class Forecaster {
 public:
  /// Call it once on each tick. It recovers from a missed one.
  void observe(const View& view);
  /// For `wish` held, with J down only while it has an effect.
  Forecast forecast(Keys wish);
  /// The keys that carry out `wish` on this tick. S goes up for a tick where a shot may hit.
  Keys keys_for(Keys wish, const View& view) const;

  /// Whether the latest tick moved the player otherwise than was foreseen.
  bool surprised() const { return surprised_; }
  bool sees_gap() const { return tiles_.has_gap(); }

 private:
  static constexpr int max_threats = 16;

  /// A position after each tick.
  struct Track {
    std::array<float, forecast_ticks> x{};
    std::array<float, forecast_ticks> y{};
  };
  struct Threat {
    Kind kind = Kind::goomba;
    Track track;
  };
  struct Path {
    Track track;
    std::array<bool, forecast_ticks> grounded{};
    std::array<bool, forecast_ticks> descending{};
  };
  struct Touch {
    int tick = forecast_ticks;
    int threat = 0;
    bool stomp = false;
  };

  void follow_self(const View& view);
  void follow_threats();
  Avatar extend_path(const Avatar& from, int first_tick, int end_tick, Keys wish);
  Touch first_touch(int first_tick, int immunity, unsigned stomped, int& clearance) const;
  Avatar trace_path(Keys wish, Forecast& forecast);
  bool ends_in_pit(Avatar player, Keys wish) const;

  int tick_ = -1;
  Avatar self_;  ///< As it is believed to be.
  bool surprised_ = true;
  Surroundings tiles_;
  SeenObjects objects_{};
  bool threats_followed_ = false;
  FixedList<Threat, max_threats> threats_{};
  Path path_;
};

}  // namespace gparcade::platformer
