#include "games/platformer/rules/updates.hpp"

#include "games/platformer/rules/blocks.hpp"

namespace gparcade::platformer {
namespace {

bool is_far_off_screen(float x, float y, Size level) {
  constexpr float margin = 64;
  return x < -margin || x > screen_width + margin || y < -margin || y > level.height() + margin;
}

void update_piranha(Object& piranha, const Avatar& player) {
  const auto home = static_cast<float>(piranha.origin.row * tile_size + 24);
  if (piranha.y >= home) {
    piranha.y = home;
    const bool player_away = static_cast<int>(std::abs(player.x - piranha.x)) > 24;
    piranha.vy = ++piranha.counter > 40 && player_away ? piranha_leap : 0;
  } else {
    piranha.counter = 0;
  }
  piranha.drift();
}

void update_power_up(Object& power_up, const Tiles& tiles) {
  constexpr int emerging_ticks = 9;
  if (power_up.counter < emerging_ticks) {
    ++power_up.counter;
    power_up.y -= 1;
  } else if (power_up.kind == Kind::mushroom) {
    power_up.walk(tiles);
  }
}

[[gnu::always_inline]] inline void update_fireball(Object& fireball, const Tiles& tiles) {
  if (fireball.dead) {
    fireball.leaving = true;
    return;
  }
  if (move_sideways(fireball, fireball.height(), 8 * fireball.facing, tiles) != 0) {
    fireball.dead = true;
    fireball.vy = -5;
  }
  fireball.fall(tiles);
  if (fireball.grounded) fireball.vy = -10;
  fireball.vy *= 0.95F;
  if (!fireball.grounded) fireball.vy += 1.5F;
}

void update_shell(Object& shell, World& world) {
  shell.armed = shell.was_carried = shell.carried;
  if (shell.dead) {
    shell.x += shell.vx;
    shell.y += shell.vy;
    shell.vy = static_cast<float>(shell.vy * 0.95) + 1;  // MarioAI multiplies in double precision here.
  } else if (!shell.carried) {
    const ShellTerrain terrain{{world}};
    shell.slide(terrain);
  }
}

[[gnu::noinline]] void update(Object& object, World& world) {
  object.begin_update();
  if (world.creatures_frozen && (is_enemy(object.kind) || object.kind == Kind::shell)) return;
  if (is_walker(object.kind))
    object.walk(world.tiles);
  else if (object.kind == Kind::piranha)
    update_piranha(object, world.player);
  else if (object.kind == Kind::fireball)
    update_fireball(object, world.tiles);
  else if (object.kind == Kind::shell)
    update_shell(object, world);
  else if (is_power_up(object.kind))
    update_power_up(object, world.tiles);
}

}  // namespace

bool create(World& world, const Object& object) {
  if (world.objects.full()) return false;
  Object& created = world.objects.add(object);
  for (int updates = object.kind == Kind::piranha ? 5 : 1; updates > 0; --updates) update(created, world);
  return true;
}

void cull_and_update(World& world, Census& census) {
  const float camera = world.camera(), player_x = world.player.x;
  const Size level = world.tiles.size();
  const bool frozen = world.creatures_frozen;
  float least_dx = census.least_dx;
  for (Object& object : world.listed_objects()) {
    const bool is_far = is_far_off_screen(object.x - camera, object.y, level);
    if (is_far) [[unlikely]]
      object.leaving = true;
    if (object.clear_steps > 0 && !frozen) [[likely]] {
      object.begin_update();
      object.take_clear_step();
    } else {
      update(object, world);
      census.fireballs += object.kind == Kind::fireball && !is_far;
      census.has_shells |= object.kind == Kind::shell;
      census.has_missiles |= object.kind == Kind::shell || object.kind == Kind::fireball;
    }
    if (object.kind != Kind::fireball) least_dx = smaller(least_dx, std::abs(object.x - player_x));
  }
  census.least_dx = least_dx;
}

}  // namespace gparcade::platformer
