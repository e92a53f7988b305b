#include "games/platformer/control/view.hpp"

namespace gparcade::platformer {
namespace {

bool in_view(int column, int row) { return std::abs(column) <= view_radius && std::abs(row) <= view_radius; }

SeenTile looks_of(Tile tile) {
  switch (tile) {
    case Tile::air: return SeenTile::nothing;
    case Tile::ground:
    case Tile::hollow:
    case Tile::spent: return SeenTile::block;
    case Tile::ledge: return SeenTile::ledge;
    case Tile::stone: return SeenTile::other;
    case Tile::tube: return SeenTile::tube;
    case Tile::coin: return SeenTile::coin;
    case Tile::exit: return SeenTile::goal;
    default: return is_brick(tile) ? SeenTile::brick : SeenTile::question;
  }
}

}  // namespace

SeenTile View::tile(int column, int row) const {
  if (!in_view(column, row)) return SeenTile::nothing;
  const Cell place{centre_.column + column, centre_.row + row};
  return place.in_level() ? looks_of(world_.tiles.at(place)) : SeenTile::nothing;
}

SeenObjects View::objects() const {
  SeenObjects seen;
  for (const Object& object : world_.objects) {
    // The player moves a carried shell after the shell's own update, so its cell lags a tick.
    const Cell place =
        object.was_carried ? Cell{cell(object.from_x), cell(object.from_y)} : object.own_cell();
    const int column = place.column - centre_.column, row = place.row - centre_.row;
    if (in_view(column, row) && place.column >= 0 && place.row >= 0)
      seen.add({object.kind, column, row, object.x - x(), object.y - y(), object.x - object.from_x,
                object.y - object.from_y});
  }
  return seen;
}

}  // namespace gparcade::platformer
