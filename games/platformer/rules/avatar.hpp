#pragma once

#include <cmath>
#include <cstdint>

#include "games/platformer/rules/keys.hpp"
#include "games/platformer/rules/motion.hpp"

namespace gparcade::platformer {

enum class Mode : std::uint8_t { small, large, fire };

constexpr int immunity_after_damage = 32;
constexpr float jump_speed_per_count = -1.9F;

/// The figure that the player steers.
struct Avatar : Body {
  Mode mode = Mode::fire;
  bool was_grounded = false;
  bool ducking = false;
  bool clinging = false;  ///< To a wall.
  bool jump_ready = false;
  bool shot_ready = false;
  bool carrying = false;
  int jump_counter = 0;  ///< Ticks of thrust left: positive in a jump, negative in a wall jump.
  int immunity = 0;      ///< Ticks left.
  float wall_push = 0;

  float height() const { return mode == Mode::small || ducking ? 12 : 24; }
  bool fell_out(Size level) const { return y > level.height() + tile_size; }

  /// All that the keys do to the player's motion, before it moves.
  [[gnu::always_inline]] void steer(Keys keys) {
    begin_update();
    immunity -= immunity > 0;
    was_grounded = grounded;
    if (grounded) ducking = has(keys, key::down) && mode != Mode::small;
    if (std::abs(vx) > 2) facing = std::copysign(1.0F, vx);

    jump(has(keys, key::jump));
    const float push = has(keys, key::sprint) ? 1.2F : 0.6F;
    if (has(keys, key::left) && !ducking) run(-1, push);
    if (has(keys, key::right) && !ducking) run(1, push);
    if (clinging && (!has(keys, key::left | key::right) || ducking || grounded || vy < 0)) clinging = false;
    jump_ready = (grounded || clinging) && !has(keys, key::jump);
    if (std::abs(vx) < 0.5F) vx = 0;
    if (clinging) vy *= 0.5F;
  }

  template <class Terrain>
  [[gnu::always_inline]] void travel(Terrain& terrain) {
    grounded = false;
    if (vx != 0) clinging = move_sideways(*this, height(), vx, terrain) == side_probes;
    rise_or_fall(vy, terrain);
    drag();
  }

  void drag() {
    vx *= 0.89F;
    vy = dragged(vy);
    if (!grounded) vy += 3;
  }

  void keep_in_level(Size level) {
    if (x >= 0 && x <= level.width()) return;
    x = x < 0 ? 0 : level.width();
    vx = 0;
  }

  /// A whole tick of a player who is alone with the tiles.
  template <class Terrain>
  [[gnu::always_inline]] void advance(Keys keys, Terrain& terrain) {
    steer(keys);
    travel(terrain);
    keep_in_level(terrain.size());
  }

  /// Off an object whose middle is at the height `middle`.
  template <class Terrain>
  void bounce(float middle, Terrain& terrain) {
    rise_or_fall(middle - y, terrain);
    rebound();
  }
  void rebound() {
    launch(8);
    immunity = 1;
  }

  bool descending() const { return vy > 0 && !(grounded && was_grounded); }

 private:
  void launch(int count) {
    jump_counter = count;
    vy = static_cast<float>(count) * jump_speed_per_count;
    grounded = clinging = false;
  }

  [[gnu::always_inline]] void jump(bool pressed) {
    if (jump_counter < 0 && (pressed || !(grounded || clinging))) {
      vx = wall_push;
      vy = static_cast<float>(2 * jump_counter++);
    } else if (!pressed) {
      jump_counter = 0;
    } else if (grounded && jump_ready) {
      launch(7);
    } else if (clinging && jump_ready) {
      vx = wall_push = -6 * facing;
      vy = -12;
      jump_counter = -6;
      facing = -facing;
      grounded = clinging = false;
    } else if (jump_counter > 0) {
      vy = static_cast<float>(jump_counter--) * jump_speed_per_count;
    }
  }

  void run(float direction, float push) {
    if (clinging && facing != direction) clinging = false;
    vx += direction * push;
    if (jump_counter >= 0) facing = direction;
  }

  template <class Terrain>
  [[gnu::always_inline]] void rise_or_fall(float distance, Terrain& terrain) {
    if (move_vertically(*this, height(), distance, terrain, 1)) jump_counter = 0;
  }
};

}  // namespace gparcade::platformer
