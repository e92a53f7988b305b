#include "games/platformer/rules/blocks.hpp"

#include "games/platformer/rules/updates.hpp"

namespace gparcade::platformer {
namespace {

bool stands_on(const Object& object, Cell block) {
  const float reach = object.kind == Kind::piranha ? 2 : half_width;
  const auto left = static_cast<float>(block.column * tile_size);
  return cell(object.y - 1) == block.row - 1 && object.x + reach > left &&
         object.x - reach < left + tile_size;
}

void knock(Object& object, const Avatar& player) {
  if (is_enemy(object.kind)) {
    object.dead = object.leaving = true;
  } else if (object.kind == Kind::mushroom || object.kind == Kind::shell) {
    object.vy = -10;
    object.facing = -player.facing;
  }
}

Tile less_one_coin(Tile tile) {
  if (!is_multi_coin(tile)) return Tile::spent;
  const int coins = tile == multi_coin_block(10) ? 10 : static_cast<char>(tile) - '0';
  return coins == 2 ? Tile::coin_question : multi_coin_block(coins - 1);
}

void release_power_up(World& world, Cell block) {
  Object power_up;
  power_up.kind = world.player.mode == Mode::small ? Kind::mushroom : Kind::flower;
  power_up.x = (static_cast<float>(block.column) + 0.5F) * tile_size;
  power_up.y = (static_cast<float>(block.row) + 0.5F) * tile_size;
  create(world, power_up);
}

}  // namespace

void collect_coin(World& world, Cell place) {
  world.tiles.set(place, Tile::air);
  world.tally.add_coin();
}

void strike(World& world, Cell place, bool hard) {
  const Tile tile = world.tiles.at(place);
  if (!is_block(tile)) return;
  for (Object& object : world.objects) object.clear_steps = 0;
  if (const Cell above{place.column, place.row - 1}; world.tiles.at(above) == Tile::coin)
    collect_coin(world, above);
  for (Object& object : world.listed_objects())
    if (stands_on(object, place)) knock(object, world.player);

  if (tile == Tile::brick) {
    if (hard) world.tiles.set(place, Tile::air);
  } else if (tile == Tile::power_brick || tile == Tile::power_question) {
    world.tiles.set(place, Tile::spent);
    release_power_up(world, place);
  } else {
    world.tiles.set(place, less_one_coin(tile));
    world.tally.add_coin();
  }
}

}  // namespace gparcade::platformer
