#include "games/platformer/rules/contacts.hpp"

#include "games/platformer/rules/blocks.hpp"
#include "games/platformer/rules/updates.hpp"

namespace gparcade::platformer {
namespace {

void damage(World& world, Kind cause) {
  Avatar& player = world.player;
  if (player.immunity > 0 || world.player_dead()) return;
  ++world.tally.damage;
  if (player.mode == Mode::small) {
    world.killer = cause;
    world.status = Status::killed;
    return;
  }
  player.mode = player.mode == Mode::fire ? Mode::large : Mode::small;
  player.immunity = immunity_after_damage;
}

void bounce(World& world, const Object& object) {
  const PlayerTerrain terrain{{world}};
  if (!world.player_dead()) world.player.bounce(object.middle(), terrain);
}

void kill(Object& enemy, Kills& kills, int Kills::*means) {
  enemy.dead = enemy.leaving = true;
  ++kills.total;
  ++(kills.*means);
}

void stomp(World& world, Object& walker) {
  bounce(world, walker);
  if (!world.player_dead()) world.tally.score += 20;
  if (walker.has_wings) {
    walker.has_wings = false;
    walker.vy = 0;
    return;
  }
  kill(walker, world.tally.kills, &Kills::by_stomp);
  if (is_koopa(walker.kind))
    create(world, {{.x = walker.x, .y = walker.y, .vy = -5, .facing = 0}, Kind::shell});
}

void pick_up(World& world, Object& shell) {
  for (Object& other : world.objects) other.in_hand = false;
  shell.carried = shell.in_hand = world.player.carrying = true;
}

void touch_shell(World& world, Object& shell, bool from_above) {
  if (shell.facing != 0) {
    if (!from_above) return damage(world, shell.kind);
    bounce(world, shell);
    shell.facing = shell.vx = 0;
    return;
  }
  if (has(world.keys, key::sprint))
    pick_up(world, shell);
  else if (from_above)
    bounce(world, shell);
  else
    world.player.immunity = 1;
  shell.facing = world.player.facing;
}

void take_power_up(World& world, Object& power_up) {
  if (world.player_dead()) return;
  power_up.leaving = true;
  ++world.tally.power_ups;
  world.tally.score += 100;
  const Mode granted = power_up.kind == Kind::mushroom ? Mode::large : Mode::fire;
  if (world.player.mode < granted)
    world.player.mode = granted;
  else
    world.tally.add_coin();
}

void touch(World& world, Object& object) {
  const bool from_above = comes_from_above(world.player.descending(), world.player.y, object.y);
  if (from_above && is_stompable(object.kind))
    stomp(world, object);
  else if (is_enemy(object.kind))
    damage(world, object.kind);
  else if (object.kind == Kind::shell)
    touch_shell(world, object, from_above);
  else if (is_power_up(object.kind))
    take_power_up(world, object);
}

void wreck(World& world, Object& shell, float vx) {
  if (shell.in_hand) world.player.carrying = false;
  shell.carried = shell.in_hand = false;
  shell.dead = true;
  shell.vx = vx;
  shell.vy = -5;
}

void hit_with_shell(World& world, Object& shell, Object& target) {
  if (target.kind == Kind::shell) {
    wreck(world, shell, -2 * shell.facing);
    wreck(world, target, -2 * target.facing);
    return;
  }
  kill(target, world.tally.kills, &Kills::by_shell);
  world.tally.score += 30;
  if (shell.in_hand) {
    wreck(world, shell, -2 * shell.facing);
    ++world.tally.kills.total;  // MarioAI counts this kill twice.
  }
}

void hit_with_fireball(World& world, Object& fireball, Object& target) {
  fireball.dead = true;
  if (target.kind == Kind::shell) {
    if (target.facing == 0) wreck(world, target, 2 * fireball.facing);
  } else if (!is_spiky(target.kind)) {
    kill(target, world.tally.kills, &Kills::by_fireball);
    world.tally.score += 10;
  }
}

bool hits(const Object& attacker, const Object& target) {
  return separation(attacker.x - target.x, attacker.y - target.y, tile_size, target.height(),
                    attacker.height()) < 0 &&
         &attacker != &target && !attacker.dead && !target.dead &&
         (is_enemy(target.kind) || target.kind == Kind::shell);
}

void attack(World& world, Object& attacker) {
  for (Object& target : world.listed_objects()) {
    // One branch that is seldom taken: most pairs are far apart, or are the attacker twice.
    const bool near = (std::abs(attacker.x - target.x) < tile_size) & (target.kind != Kind::fireball);
    if (near && hits(attacker, target))
      (attacker.kind == Kind::shell ? hit_with_shell : hit_with_fireball)(world, attacker, target);
  }
}

}  // namespace

void settle_contacts(World& world) {
  const Avatar& player = world.player;
  for (Object& object : world.listed_objects()) {
    const float dx = player.x - object.x, dy = player.y - object.y;
    if (std::abs(dx) >= tile_size || object.dead || object.carried) continue;
    if (separation(dx, dy, reach_of(object.kind), object.height(), player.height()) < 0) touch(world, object);
  }
}

void settle_hits(World& world) {
  FixedList<Object*, max_objects> fireballs;
  for (Object& object : world.objects) {
    if (object.armed) attack(world, object);
    fireballs.add_if(object.kind == Kind::fireball && !object.dead, &object);
  }
  for (Object* fireball : fireballs) attack(world, *fireball);
}

}  // namespace gparcade::platformer
