#include "games/platformer/rules/world.hpp"

#include <bit>

#include "games/platformer/rules/blocks.hpp"
#include "games/platformer/rules/contacts.hpp"
#include "games/platformer/rules/updates.hpp"

namespace gparcade::platformer {
namespace {

constexpr int max_fireballs = 2;

Object spawned_at(Cell point, Kind kind, const Avatar& player) {
  const auto left = static_cast<float>(point.column * tile_size),
             top = static_cast<float>(point.row * tile_size);
  Object object{.kind = kind, .has_wings = is_winged(kind), .origin = point};
  Body& body = object;
  if (kind == Kind::goal)
    body = {.x = left - 16, .y = top - 15};
  else if (kind == Kind::piranha)
    body = {.x = left + 15, .y = top + 23, .vy = piranha_leap};
  else
    body = {.x = left + 8, .y = top + 15, .facing = left + 8 > player.x + 16 ? -1.0F : 1.0F};
  return object;
}

void spawn_in_columns(World& world, int first, int last) {
  for (int column = first; column <= last; ++column)
    for (Rows rows = world.ready_to_spawn[column]; rows != 0; rows &= rows - 1) {
      const Cell point{column, std::countr_zero(rows)};
      if (create(world, spawned_at(point, *world.level->spawns.at(point), world.player)))
        world.ready_to_spawn[column] &= ~row_bit(point.row);
    }
}

/// A point fires only on the tick in which it comes into range.
void spawn(World& world) {
  const int first = std::max(cell(world.camera()) - 1, 0);
  const int last = std::min(cell(world.camera() + screen_width) + 1, world.tiles.size().columns - 1);
  if (first == world.first_column && last == world.last_column) return;
  spawn_in_columns(world, first, std::min(last, world.first_column - 1));
  spawn_in_columns(world, std::max(first, world.last_column + 1), last);
  world.first_column = first;
  world.last_column = last;
}

void shoot(World& world, bool pressed_anew, int fireballs) {
  Avatar& player = world.player;
  if (player.mode == Mode::fire && pressed_anew && fireballs < max_fireballs)
    fireballs += create(
        world, {{.x = player.x + 6 * player.facing, .y = player.y - 20, .vy = 4, .facing = player.facing},
                Kind::fireball});
  player.shot_ready = player.mode == Mode::fire && fireballs < max_fireballs;
}

void carry(World& world) {
  Avatar& player = world.player;
  player.carrying = has(world.keys, key::sprint);
  for (Object& shell : world.objects) {
    if (!shell.in_hand) continue;
    shell.x = player.x + 8 * player.facing;
    shell.y = player.y - 2;
    if (player.carrying) return;
    shell.carried = shell.in_hand = false;
    shell.facing = player.facing;
    shell.x += 8 * player.facing;
  }
}

void fly(Avatar& player, Keys keys) {
  constexpr float speed = 8;
  player.jump_counter = 0;
  player.vy = has(keys, key::jump) && player.y > 0 ? -speed : has(keys, key::down) ? speed : 0;
}

void update_player(World& world, Keys pressed_anew, int fireballs) {
  Avatar& player = world.player;
  const bool finished = world.level->is_finish(player.own_cell());
  player.steer(world.keys);
  if (world.flying) fly(player, world.keys);
  shoot(world, has(pressed_anew, key::sprint), fireballs);
  const PlayerTerrain terrain{{world}};
  player.travel(terrain);
  if (finished) {
    world.status = Status::won;
    world.tally.score += 500;
    player.x = static_cast<float>((world.level->exit.column + 1) * tile_size);
  }
  if (player.fell_out(terrain.size())) world.status = Status::fell;
  player.keep_in_level(terrain.size());
  if (player.carrying) carry(world);
}

void time_out(World& world) {
  Avatar& player = world.player;
  player.begin_update();
  player.vy += 2;
  player.x += player.vx;
  player.y += player.vy;
}

/// New objects go to the front of the list, and a culled enemy may spawn again.
void relist(World& world) {
  auto& objects = world.objects;
  std::rotate(objects.begin(), objects.begin() + world.listed, objects.end());
  objects.end_at(std::remove_if(objects.begin(), objects.end(), [&](const Object& object) {
    if (object.leaving && !object.dead && (is_enemy(object.kind) || object.kind == Kind::goal))
      world.ready_to_spawn[object.origin.column] |= row_bit(object.origin.row);
    return object.leaving;
  }));
  world.listed = objects.size();
}

}  // namespace

void World::enter(const Level& next) {
  level = &next;
  tick = idle_ticks = listed = first_column = 0;
  last_column = -1;
  status = Status::running;
  keys = key::none;
  player = next.new_player();
  furthest = player.x;
  objects.clear();
  ready_to_spawn = next.spawns.rows();
  tiles = next.tiles;
}

void World::play_tick(Keys pressed) {
  if (++tick == 1) pressed = key::none;
  const Keys pressed_anew = pressed & ~keys;
  keys = pressed;
  if (tick == level->ticks) status = Status::timed_out;

  spawn(*this);
  Census census;
  cull_and_update(*this, census);
  if (status == Status::timed_out)
    time_out(*this);
  else
    update_player(*this, pressed_anew, census.fireballs);
  // Only a shell is moved by the player, and nothing reaches further than a tile.
  if (census.has_shells || census.least_dx - std::abs(player.x - player.from_x) < tile_size + 1)
    settle_contacts(*this);
  if (census.has_missiles || objects.size() > listed) settle_hits(*this);
  relist(*this);

  idle_ticks = player.x > furthest ? 0 : idle_ticks + 1;
  furthest = std::max(furthest, player.x);
}

}  // namespace gparcade::platformer
