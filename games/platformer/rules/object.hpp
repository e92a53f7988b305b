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
template <class Real>
[[gnu::always_inline]] inline Flag<Real> comes_from_above(Flag<Real> descending, Real y, float target_y) {
  return descending && y <= target_y;
}
constexpr bool is_power_up(Kind kind) { return kind == Kind::mushroom || kind == Kind::flower; }

constexpr float height_of(Kind kind) { return is_koopa(kind) ? 24 : kind == Kind::fireball ? 8 : 12; }
/// How near, sideways, the player must be to touch it.
constexpr float reach_of(Kind kind) { return is_walker(kind) ? 12 : kind == Kind::piranha ? 8 : 16; }

/// How far two bodies are from touching; negative if they touch. dx and dy lead from the target to the other.
template <class Real>
[[gnu::always_inline]] inline Real separation(Real dx, Real dy, float reach, float target_height,
                                              float height) {
  return larger(magnitude(dx) - reach, larger(-target_height - dy, dy - height));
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
  std::uint8_t clear_steps =
      0;            ///< Those that a walker is known to have on level ground, while no tile changes.
  int counter = 0;  ///< A power-up's age, or how long a piranha has waited.
  Cell origin;      ///< Its spawn point.

  float height() const { return height_of(kind); }
  float middle() const { return y - height() / 2; }

  /// The update of a walker, or of a mushroom that has left its block.
  template <class Terrain>
  [[gnu::always_inline]] void walk(Terrain& terrain) {
    if (clear_steps > 0) return take_clear_step();
    const float stride = walking_speed * facing;
    const bool at_edge = kind == Kind::red_koopa && grounded && !has_floor_ahead(stride, terrain);
    if (at_edge) stop_at_wall(true, *this, facing);
    if (at_edge || move_sideways(*this, height(), stride, terrain) != 0) facing = -facing;
    fall(terrain);
    pull_down();
    if (grounded && !has_wings) clear_steps = count_clear_steps(terrain);
  }

  void take_clear_step() {
    --clear_steps;
    x += walking_speed * facing;
    vy = dragged(vy);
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
  /// Before its front may meet a wall or an edge.
  template <class Terrain>
  std::uint8_t count_clear_steps(const Terrain& terrain) const {
    constexpr int most_columns = 8;
    if (x < tile_size || y < 0) return 0;
    const Rows body = row_bit(cell(y - height())) | row_bit(cell(middle())) | row_bit(cell(y));
    const Rows ground = row_bit(cell(y) + 1);
    const float front = x + facing * half_width;
    const int first = cell(front), onward = facing > 0 ? 1 : -1;
    int column = first;
    while (column != first + most_columns * onward && (terrain.solid(column) & body) == 0 &&
           (terrain.floor(column) & ground) != 0)
      column += onward;
    // The near side of the first column that is not clear, less a margin for rounding.
    const float room =
        facing * (static_cast<float>((column + (facing > 0 ? 0 : 1)) * tile_size) - front) - 0.25F;
    return static_cast<std::uint8_t>(std::max(room, 0.0F) * (1 / walking_speed));
  }

  template <class Terrain>
  bool has_floor_ahead(float stride, const Terrain& terrain) const {
    return (terrain.floor(cell(x + stride + facing * half_width)) & row_bit(cell(next_cell_edge(y)))) != 0;
  }
};

}  // namespace gparcade::platformer
