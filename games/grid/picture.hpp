#pragma once

#include <optional>

#include "games/grid/geometry.hpp"
#include "gp/game/picture.hpp"

namespace gparcade::grid {

constexpr Facing facing_of(Direction direction) { return static_cast<Facing>(index_of(direction)); }

inline std::optional<Direction> direction_held(const Pad& pad) {
  for (const Direction direction : directions)
    if (pad.holds(static_cast<char>(arrow::up + index_of(direction)))) return direction;
  return std::nullopt;
}

/// A chequered floor, by which the eye counts cells.
inline void draw_floor(Picture& picture, Extent extent, Colour dark, Colour light) {
  picture.background = dark;
  picture.for_cells_in_view(extent.width, extent.height, [&](int x, int y) {
    if ((x + y) % 2 != 0) picture.figures.push_back({{"#", " ", light, light}, picture.cell(x, y)});
  });
}

}  // namespace gparcade::grid
