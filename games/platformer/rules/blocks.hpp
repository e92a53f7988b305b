#pragma once

#include "games/platformer/rules/world.hpp"

namespace gparcade::platformer {

void collect_coin(World& world, Cell place);
/// What a head or a shell does to a tile. A plain brick breaks only under a `hard` strike.
void strike(World& world, Cell place, bool hard);

/// The world's tiles, as a Terrain that a body may change.
struct LiveTerrain {
  World& world;

  Size size() const { return world.tiles.size(); }
  Rows solid(int column) const { return world.tiles.solid(column); }
  Rows floor(int column) const { return world.tiles.floor(column); }
  Rows coins(int column) const { return world.tiles.coins(column); }
};

struct PlayerTerrain : LiveTerrain {
  void touch(Cell place, Probe probe, bool stopped) const {
    if ((coins(place.column) & row_bit(place.row)) != 0) collect_coin(world, place);
    if (stopped && probe == Probe::head) strike(world, place, world.player.mode != Mode::small);
  }
};

struct ShellTerrain : LiveTerrain {
  void touch(Cell place, Probe probe, bool stopped) const {
    if (stopped && probe == Probe::side) strike(world, place, true);
  }
};

}  // namespace gparcade::platformer
