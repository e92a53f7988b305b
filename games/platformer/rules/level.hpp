#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "games/platformer/rules/object.hpp"
#include "games/platformer/rules/player.hpp"
#include "games/platformer/rules/tiles.hpp"

namespace gparcade::platformer {

constexpr int max_difficulty = 8;
constexpr int max_ticks = 1'000'000;

/// For each column, the rows that hold a spawn point.
using SpawnRows = std::array<std::uint16_t, level_columns>;

/// Where objects appear as the camera comes near: one at most for each cell.
class SpawnPoints {
 public:
  std::optional<Kind> at(Cell place) const {
    if (!place.in_level() || (rows_[place.column] & row_bit(place.row)) == 0) return std::nullopt;
    return kinds_[place.column][place.row];
  }
  /// Does nothing outside the level.
  void set(Cell place, Kind kind) {
    if (!place.in_level()) return;
    rows_[place.column] |= row_bit(place.row);
    kinds_[place.column][place.row] = kind;
  }
  const SpawnRows& rows() const { return rows_; }

 private:
  SpawnRows rows_{};
  std::array<std::array<Kind, level_rows>, level_columns> kinds_{};
};

struct Level {
  int difficulty = 0;  ///< For information only.
  float start_x = 32;
  float start_y = 32;
  Mode mode = Mode::fire;
  int ticks = 3000;  ///< The player dies on this tick.
  Cell exit;
  Tiles tiles;
  SpawnPoints spawns;

  /// The goal figure has its spawn point there.
  void place_exit(Cell place) {
    exit = place;
    spawns.set(place, Kind::goal);
  }
  /// A player who begins a tick here wins.
  bool is_finish(Cell place) const { return place.column >= exit.column && place.row <= exit.row; }

  Player new_player() const {
    return {{.x = start_x, .y = start_y, .from_x = start_x, .from_y = start_y}, mode};
  }
};

/// Column by column, each from the top.
template <class Visit>
void for_each_cell(Visit visit) {
  for (int column = 0; column < level_columns; ++column)
    for (int row = 0; row < level_rows; ++row) visit(Cell{column, row});
}

}  // namespace gparcade::platformer
