#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "games/platformer/rules/motion.hpp"

namespace gparcade::platformer {

/// The enemies come first.
enum class Kind : std::uint8_t {
  goomba,
  spiky,
  green_koopa,
  red_koopa,
  winged_goomba,
  winged_green_koopa,
  winged_spiky,
  piranha,
  shell,
  fireball,
  mushroom,
  flower,
  goal,
};

constexpr bool is_enemy(Kind kind) { return kind <= Kind::piranha; }
constexpr bool is_walker(Kind kind) { return kind < Kind::piranha; }
constexpr bool is_winged(Kind kind) { return kind >= Kind::winged_goomba && kind <= Kind::winged_spiky; }
constexpr bool is_spiky(Kind kind) { return kind == Kind::spiky || kind == Kind::winged_spiky; }
constexpr bool is_koopa(Kind kind) {
  return kind == Kind::green_koopa || kind == Kind::red_koopa || kind == Kind::winged_green_koopa;
}
constexpr bool is_stompable(Kind kind) { return is_walker(kind) && !is_spiky(kind); }
/// Only a descending player stomps, and only what is no higher than its feet.
constexpr bool comes_from_above(bool descending, float y, float target_y) {
  return descending && y <= target_y;
}
constexpr bool is_power_up(Kind kind) { return kind == Kind::mushroom || kind == Kind::flower; }

constexpr float height_of(Kind kind) { return is_koopa(kind) ? 24 : kind == Kind::fireball ? 8 : 12; }
/// How near, sideways, the player must be to touch it.
constexpr float reach_of(Kind kind) { return is_walker(kind) ? 12 : kind == Kind::piranha ? 8 : 16; }

/// How far two bodies are from touching; negative if they touch. dx and dy lead from the target to the other.
inline float separation(float dx, float dy, float reach, float target_height, float height) {
  return std::max(std::abs(dx) - reach, std::max(-target_height - dy, dy - height));
}

constexpr float walking_speed = 1.75F;
constexpr float shell_speed = 11;
constexpr float piranha_leap = -8;

/// Everything that is neither the player nor a tile.
struct Object : Body {
  Kind kind = Kind::goomba;
  bool has_wings = false;
  bool dead = false;     ///< A killed enemy, a wrecked shell or a spent fireball.
  bool leaving = false;  ///< It goes at the end of this tick.
  bool armed = false;    ///< A shell that hits others in this tick.
  bool carried = false;
  bool was_carried = false;  ///< At its latest update.
  bool in_hand = false;      ///< A shell that the player leaves for another stays carried, but not in hand.
  int counter = 0;           ///< A power-up's age, or how long a piranha has waited.
  Cell origin;               ///< Its spawn point.

  float height() const { return height_of(kind); }
  float middle() const { return y - height() / 2; }

  /// The update of a walker, or of a mushroom that has left its block.
  template <class Terrain>
  [[gnu::always_inline]] void walk(Terrain& terrain) {
    const float stride = walking_speed * facing;
    const bool at_edge = kind == Kind::red_koopa && grounded && !has_floor_ahead(stride, terrain);
    if (at_edge) stop_at_wall(*this, facing);
    if (at_edge || move_sideways(*this, height(), stride, terrain) != 0) facing = -facing;
    fall(terrain);
    pull_down();
  }

  /// The update of a free shell.
  template <class Terrain>
  void slide(Terrain& terrain) {
    if (std::abs(vx) > 2) facing = std::copysign(1.0F, vx);
    vx = shell_speed * facing;
    armed = facing != 0;
    if (move_sideways(*this, height(), vx, terrain) != 0) facing = -facing;
    fall(terrain);
    vx *= 0.89F;
    pull_down();
  }

  template <class Terrain>
  [[gnu::always_inline]] void fall(Terrain& terrain) {
    grounded = false;
    move_vertically(*this, height(), vy, terrain);
  }

  /// Drag and gravity on a walker, a mushroom or a shell.
  void pull_down() {
    vy = has_wings ? vy * 0.95F : dragged(vy);
    if (!grounded)
      vy += has_wings ? 0.6F : 2;
    else if (has_wings)
      vy = -10;
  }

  /// A piranha's rise and fall.
  void drift() {
    y += vy;
    vy = static_cast<float>(vy * 0.9) + 0.1F;  // MarioAI multiplies in double precision here.
  }

 private:
  template <class Terrain>
  bool has_floor_ahead(float stride, const Terrain& terrain) const {
    return (terrain.floor(cell(x + stride + facing * half_width)) & row_bit(cell(next_cell_edge(y)))) != 0;
  }
};

}  // namespace gparcade::platformer
