#include "games/platformer/sight/forecast.hpp"

#include <algorithm>
#include <cmath>

#include "gp/support/vectors.hpp"

namespace gparcade::platformer {
namespace {

using Avatars = BasicAvatar<EightReals>;
using Flags = Flag<EightReals>;

constexpr int max_threats = 16;

/// An enemy's position after each tick.
struct Threat {
  Kind kind;
  float reach;
  float height;
  std::array<float, forecast_ticks> x;
  std::array<float, forecast_ticks> y;
};
using Threats = FixedList<Threat, max_threats>;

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

void follow_threats(const SeenObjects& objects, const Avatar& self, const Surroundings& tiles,
                    Threats& threats) {
  constexpr float left_behind = -64;
  for (const SeenObject& seen : objects) {
    if (threats.full() || (seen.dx < left_behind && seen.kind != Kind::shell)) continue;
    Object object = guess_object(seen, self, tiles);
    Threat& threat = threats.add({seen.kind, reach_of(seen.kind), height_of(seen.kind)});
    for (int tick = 0; tick < forecast_ticks; ++tick) {
      if (is_walker(seen.kind))
        object.walk(tiles);
      else if (seen.kind == Kind::shell)
        object.slide(tiles);
      else if (seen.moved_y != 0)
        object.drift();
      threat.x[tick] = object.x;
      threat.y[tick] = object.y;
    }
  }
}

/// How the lanes fare among the threats. In each, only the touches up to the first damage count.
class Encounters {
 public:
  [[gnu::always_inline]] Encounters(const Threats& threats, float height)
      : threats_(threats), height_(height) {
    for (int i = 0; i < threats.size(); ++i) {
      least_gaps_[i] = EightReals{} + static_cast<float>(Forecast{}.clearance);
      stomped_[i] = Flags{};
    }
  }

  /// Gives the lanes that stomp on this tick, and sets the height at which they `bounce_off`.
  [[gnu::always_inline]] Flags meet(const Avatars& players, int tick, EightReals& bounce_off) {
    Flags stomping{};
    for (int i = 0; i < threats_.size(); ++i) {
      const Threat& threat = threats_[i];
      const EightReals gap = separation(players.x - threat.x[tick], players.y - threat.y[tick], threat.reach,
                                        threat.height, height_);
      least_gaps_[i] = smaller(least_gaps_[i], gap);
      const Flags touches = gap < 0 && safe_ticks == forecast_ticks && !stomped_[i] && !stomping;
      const Flags can_be_stomped =
          Flags{} != Flags{} + int{is_stompable(threat.kind) || threat.kind == Kind::shell};
      const Flags stomps_it =
          touches && can_be_stomped && comes_from_above(players.descending(), players.y, threat.y[tick]);
      set_where(touches && !stomps_it && players.immunity == 0, safe_ticks, tick);
      set_where(stomps_it, bounce_off, threat.y[tick] - threat.height / 2);
      stomped_[i] |= stomps_it;
      stomping |= stomps_it;
    }
    set_where(stomping, stomps, stomps + 1);
    return stomping;
  }

  [[gnu::always_inline]] EightWholes clearance() const {
    EightWholes least = EightWholes{} + Forecast{}.clearance;
    for (int i = 0; i < threats_.size(); ++i)
      set_where(!stomped_[i], least, smaller(least, to_whole(least_gaps_[i])));
    return larger(least, EightWholes{});
  }

  EightWholes safe_ticks = EightWholes{} + forecast_ticks;
  EightWholes stomps{};

 private:
  const Threats& threats_;
  float height_;
  std::array<EightReals, max_threats> least_gaps_;
  std::array<Flags, max_threats> stomped_;
};

[[gnu::always_inline]] inline Flags end_in_pit(Avatars players, EightWholes wishes,
                                               const Surroundings& tiles) {
  constexpr int longest_flight = 24;
  Flags pit = cell(players.y) >= tiles.size().rows, flying = !players.grounded && !pit;
  for (int tick = 0; tick < longest_flight && any(flying); ++tick) {
    players.advance(held(wishes, players), tiles);
    pit = pit || (flying && cell(players.y) >= tiles.size().rows);
    flying = flying && !players.grounded && !pit;
  }
  return pit;
}

[[gnu::always_inline]] inline void play_out(const Avatar& self, const Surroundings& tiles,
                                            const Threats& threats, const Wishes& wishes,
                                            Forecasts& forecasts) {
  const auto keys = __builtin_bit_cast(EightWholes, wishes);
  Avatars players = self.in_lanes<EightReals>();
  Encounters encounters(threats, self.height());
  EightWholes ticks_to_land = EightWholes{} + forecast_ticks;
  for (int tick = 0; tick < forecast_ticks; ++tick) {
    players.advance(held(keys, players), tiles);
    set_where(players.grounded && ticks_to_land > tick, ticks_to_land, tick);
    EightReals bounce_off{};
    if (const Flags stomping = encounters.meet(players, tick, bounce_off); any(stomping))
      players.bounce(bounce_off, tiles, stomping);
  }
  const Avatars last = players;
  const Flags pit = tiles.has_gap() ? end_in_pit(last, keys, tiles) : Flags{};
  const EightWholes clearance = encounters.clearance();
  for (int lane = 0; lane < lane_count; ++lane)
    forecasts[lane] = {.progress = last.x[lane] - self.x,
                       .height_gained = self.y - last.y[lane],
                       .final_speed = last.vx[lane],
                       .clearance = clearance[lane],
                       .safe_ticks = encounters.safe_ticks[lane],
                       .ticks_to_land = ticks_to_land[lane],
                       .stomps = encounters.stomps[lane],
                       .pit = pit[lane] != 0,
                       .blocked = last.vx[lane] == 0 && has(wishes[lane], key::left | key::right),
                       .ends_grounded = last.grounded[lane] != 0};
}

/// Eight lanes gain nothing from wider instructions than AVX2, so no copy is compiled for those.
template <class Job>
void run_in_eights(Job job) {
#ifdef __x86_64__
  if (widest_vectors() >= Vectors::avx2) return detail::run_avx2(job);
#endif
  detail::run_baseline(job);
}

}  // namespace

void forecast(const Avatar& self, const Surroundings& tiles, const SeenObjects& threats, const Wishes& wishes,
              Forecasts& forecasts) {
  Threats followed;
  follow_threats(threats, self, tiles, followed);
  run_in_eights([&]() __attribute__((always_inline)) { play_out(self, tiles, followed, wishes, forecasts); });
}

}  // namespace gparcade::platformer
