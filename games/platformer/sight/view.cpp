#include "games/platformer/sight/view.hpp"

namespace gparcade::platformer {
namespace {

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
  return size().contains(place) ? looks_of(world_.tiles.at(place)) : SeenTile::nothing;
}

SeenObjects View::objects() const {
  SeenObjects seen;
  for_each_object([&](const SeenObject& object) { seen.add(object); });
  return seen;
}

}  // namespace gparcade::platformer
