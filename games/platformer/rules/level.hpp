#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/platformer/rules/avatar.hpp"
#include "games/platformer/rules/object.hpp"
#include "games/platformer/rules/tiles.hpp"

namespace gparcade::platformer {

constexpr int max_difficulty = 8;
constexpr int max_ticks = 1'000'000;

/// For each column, the rows that hold a spawn point.
using SpawnRows = std::vector<std::uint16_t>;

/// Where objects appear as the camera comes near: one at most for each cell.
class SpawnPoints {
 public:
  explicit SpawnPoints(Size size) : size_(size), rows_(size.columns), kinds_(size.columns) {}

  std::optional<Kind> at(Cell place) const {
    if (!size_.contains(place) || (rows_[place.column] & row_bit(place.row)) == 0) return std::nullopt;
    return kinds_[place.column][place.row];
  }
  /// Does nothing outside the level.
  void set(Cell place, Kind kind) {
    if (!size_.contains(place)) return;
    rows_[place.column] |= row_bit(place.row);
    kinds_[place.column][place.row] = kind;
  }
  const SpawnRows& rows() const { return rows_; }

 private:
  Size size_;
  SpawnRows rows_;
  std::vector<std::array<Kind, max_rows>> kinds_;
};

struct Level {
  explicit Level(Size size = {}) : tiles(size), spawns(size) {}

  int difficulty = 0;  ///< For information only.
  float start_x = 32;
  float start_y = 32;
  Mode mode = Mode::fire;
  int ticks = 3000;  ///< The player dies on this tick.
  Cell exit;
  Tiles tiles;
  SpawnPoints spawns;
  std::string substitutions;  ///< What its file has that our rules lack, for `check`.

  Size size() const { return tiles.size(); }
  /// The goal figure has its spawn point there.
  void place_exit(Cell place) {
    exit = place;
    spawns.set(place, Kind::goal);
  }
  /// A player who begins a tick here wins.
  bool is_finish(Cell place) const { return place.column >= exit.column && place.row <= exit.row; }

  Avatar new_player() const {
    return {{.x = start_x, .y = start_y, .from_x = start_x, .from_y = start_y}, mode};
  }
};

}  // namespace gparcade::platformer
