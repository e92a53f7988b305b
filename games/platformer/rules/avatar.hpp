#pragma once

#include <cstdint>

#include "games/platformer/rules/keys.hpp"
#include "games/platformer/rules/motion.hpp"

namespace gparcade::platformer {

enum class Mode : std::uint8_t { small, large, fire };

constexpr int immunity_after_damage = 32;
constexpr float jump_speed_per_count = -1.9F;

/// The figure that the player steers.
template <class Real>
struct BasicAvatar : BasicBody<Real> {
  using Flags = Flag<Real>;
  using BasicBody<Real>::x, BasicBody<Real>::y, BasicBody<Real>::vx, BasicBody<Real>::vy,
      BasicBody<Real>::facing, BasicBody<Real>::grounded;

  Mode mode = Mode::fire;
  Flags was_grounded{};
  Flags ducking{};
  Flags clinging{};  ///< To a wall.
  Flags jump_ready{};
  bool shot_ready = false;
  bool carrying = false;
  Whole<Real> jump_counter{};  ///< Ticks of thrust left: positive in a jump, negative in a wall jump.
  Whole<Real> immunity{};      ///< Ticks left.
  Real wall_push{};

  [[gnu::always_inline]] Real height() const {
    const float upright = mode == Mode::small ? 12 : 24;
    return ducking ? 12.0F : upright;
  }
  bool fell_out(Size level) const { return y > level.height() + tile_size; }

  /// All that the keys do to the player's motion, before it moves.
  [[gnu::always_inline]] void steer(Whole<Real> keys) {
    this->begin_update();
    set_where(immunity > 0, immunity, immunity - 1);
    was_grounded = grounded;
    set_where(grounded, ducking, (keys & when(mode != Mode::small, key::down)) != 0);
    set_where(magnitude(vx) > 2, facing, sign_of(vx));

    const Flags jumps = (keys & key::jump) != 0;
    jump(jumps);
    const Real push = (keys & key::sprint) != 0 ? 1.2F : 0.6F;
    run((keys & key::left) != 0 && !ducking, -1, push);
    run((keys & key::right) != 0 && !ducking, 1, push);
    if (any(clinging)) {
      clinging = clinging && (keys & (key::left | key::right)) != 0 && !ducking && !grounded && vy >= 0;
      set_where(clinging, vy, vy * 0.5F);
    }
    jump_ready = (grounded || clinging) && !jumps;
    set_where(magnitude(vx) < 0.5F, vx, 0.0F);
  }

  template <class Terrain>
  [[gnu::always_inline]] void travel(Terrain& terrain) {
    grounded = Flags{};
    const Flags moves = vx != 0;
    set_where(moves, clinging, move_sideways(*this, height(), vx, terrain) == side_probes);
    rise_or_fall(vy, terrain);
    drag();
  }

  [[gnu::always_inline]] void drag() {
    vx *= 0.89F;
    vy = dragged(vy);
    set_where(!grounded, vy, vy + 3);
  }

  [[gnu::always_inline]] void keep_in_level(Size level) {
    const Flags outside = x < 0 || x > level.width();
    if (!any(outside)) return;
    set_where(outside, x, x < 0 ? 0.0F : level.width());
    set_where(outside, vx, 0.0F);
  }

  /// A whole tick of a player who is alone with the tiles.
  template <class Terrain>
  [[gnu::always_inline]] void advance(Whole<Real> keys, Terrain& terrain) {
    steer(keys);
    travel(terrain);
    keep_in_level(terrain.size());
  }

  /// Off an object whose middle is at the height `middle`.
  template <class Terrain>
  [[gnu::always_inline]] void bounce(Real middle, Terrain& terrain, Flags where = !Flags{}) {
    rise_or_fall(where ? middle - y : 0.0F, terrain);
    rebound(where);
  }
  [[gnu::always_inline]] void rebound(Flags where = !Flags{}) {
    launch(where, 8);
    set_where(where, immunity, 1);
  }

  [[gnu::always_inline]] Flags descending() const { return vy > 0 && !(grounded && was_grounded); }

  /// The same motion in each lane.
  template <class Reals>
  [[gnu::always_inline]] BasicAvatar<Reals> in_lanes() const {
    const Reals zero{};
    const Whole<Reals> none{};
    return {{.x = x - zero,
             .y = y - zero,
             .vx = vx - zero,
             .vy = vy - zero,
             .facing = facing - zero,
             .grounded = none != none + int{grounded}},
            mode,
            none != none + int{was_grounded},
            none != none + int{ducking},
            none != none + int{clinging},
            none != none + int{jump_ready},
            shot_ready,
            carrying,
            none + jump_counter,
            none + immunity,
            wall_push - zero};
  }

 private:
  [[gnu::always_inline]] void launch(Flags where, int count) {
    set_where(where, jump_counter, count);
    set_where(where, vy, static_cast<float>(count) * jump_speed_per_count);
    grounded = grounded && !where;
    clinging = clinging && !where;
  }

  [[gnu::always_inline]] void jump(Flags pressed) {
    const Flags pushes_off = jump_counter < 0 && (pressed || !(grounded || clinging));
    const Flags starts = pressed && !pushes_off && jump_ready;
    const Flags from_ground = starts && grounded, from_wall = starts && !grounded && clinging;
    const Flags thrusts = pressed && jump_counter > 0 && !from_ground && !from_wall;
    set_where(!pressed && !pushes_off, jump_counter, 0);
    set_where(thrusts, vy, to_real(jump_counter) * jump_speed_per_count);
    set_where(thrusts, jump_counter, jump_counter - 1);
    launch(from_ground, 7);
    if (!any(pushes_off || from_wall)) return;

    set_where(from_wall, wall_push, -6 * facing);
    set_where(pushes_off || from_wall, vx, wall_push);
    set_where(pushes_off, vy, to_real(2 * jump_counter));
    set_where(pushes_off, jump_counter, jump_counter + 1);
    set_where(from_wall, vy, -12.0F);
    set_where(from_wall, jump_counter, -6);
    set_where(from_wall, facing, -facing);
    clinging = clinging && !from_wall;
  }

  [[gnu::always_inline]] void run(Flags where, float direction, Real push) {
    if (if_single(!where)) return;
    clinging = clinging && !(where && facing != direction);
    set_where(where, vx, vx + direction * push);
    set_where(where && jump_counter >= 0, facing, direction);
  }

  template <class Terrain>
  [[gnu::always_inline]] void rise_or_fall(Real distance, Terrain& terrain) {
    set_where(move_vertically(*this, height(), distance, terrain, 1), jump_counter, 0);
  }
};
using Avatar = BasicAvatar<float>;

}  // namespace gparcade::platformer
