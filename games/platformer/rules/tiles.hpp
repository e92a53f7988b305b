#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "games/platformer/rules/geometry.hpp"

namespace gparcade::platformer {

/// Each is its character in a level file. Digits are tiles too: question blocks with 2 to 10 ('0') coins.
enum class Tile : char {
  air = '.',
  ground = '#',
  hollow = '+',  ///< Looks like ground, but stops nothing.
  ledge = '-',
  stone = 'X',
  tube = 'T',
  brick = 'B',
  coin_brick = 'C',
  power_brick = 'P',
  coin_question = '?',
  power_question = '!',
  spent = 'U',
  coin = 'o',
  exit = 'E',
};

constexpr std::string_view tile_characters = ".#+-XTBCP?!234567890UoE";

constexpr bool is_brick(Tile tile) {
  return tile == Tile::brick || tile == Tile::coin_brick || tile == Tile::power_brick;
}
constexpr bool is_multi_coin(Tile tile) { return tile >= Tile{'0'} && tile <= Tile{'9'}; }
constexpr bool is_question(Tile tile) {
  return tile == Tile::coin_question || tile == Tile::power_question || is_multi_coin(tile);
}
/// Whether it reacts to being struck.
constexpr bool is_block(Tile tile) { return is_brick(tile) || is_question(tile); }
constexpr bool is_solid(Tile tile) {
  return tile != Tile::air && tile != Tile::hollow && tile != Tile::ledge && tile != Tile::coin &&
         tile != Tile::exit;
}
constexpr Tile multi_coin_block(int coins) { return static_cast<Tile>('0' + coins % 10); }

/// Some rows of one column, as bits. The rows below the level go on to bit 19, and the rows above it wrap
/// round to bits 31 to 20. Nothing that is still in play gets further than that.
using Rows = std::uint32_t;

template <class Row>
[[gnu::always_inline]] constexpr auto row_bit(Row row) {
  if constexpr (Single<Row>)
    return Rows{1} << (row & 31);
  else
    return 1U << __builtin_convertvector(row & 31, EightRows);
}
/// From a row of the level down to the last row below it.
constexpr Rows rows_from(int row) { return row_bit(20) - row_bit(row); }

/// Clamps to [0, count). Every probe passes through here, and a branch that is seldom taken costs the least.
constexpr int nearest_index(int index, int count) {
  if (static_cast<unsigned>(index) >= static_cast<unsigned>(count)) [[unlikely]]
    return index < 0 ? 0 : count - 1;
  return index;
}

/// A level's tiles. The sky above is air, and the edges repeat below and to either side.
class Tiles {
 public:
  Tiles() = default;
  explicit Tiles(Size size) : size_(size), columns_(size.columns, of_air()) {}

  Size size() const { return size_; }
  Tile at(Cell place) const {
    return place.row < 0 ? Tile::air
                         : columns_[nearest(place.column)].tiles[std::min(place.row, size_.rows - 1)];
  }

  /// Does nothing outside the level.
  void set(Cell place, Tile tile) {
    if (size_.contains(place)) fill(place.column, place.row, place.row + 1, tile);
  }

  /// Sets the rows from `top` up to, but not including, `end`. They must be in the level.
  void fill(int column, int top, int end, Tile tile) {
    for (int row = top; row < end; ++row) columns_[column].tiles[row] = tile;
    const Rows rows = rows_from(top) & ~(end < size_.rows ? rows_from(end) : 0);
    const auto mark = [rows](Rows& set, bool member) { set = member ? set | rows : set & ~rows; };
    Column& marks = columns_[column];
    mark(marks.solid, is_solid(tile));
    mark(marks.floor, is_solid(tile) || tile == Tile::ledge);
    mark(marks.hollow, tile == Tile::hollow);
    mark(marks.coins, tile == Tile::coin);
  }

  Rows solid(int column) const { return columns_[nearest(column)].solid; }
  /// What a body can land on: solid tiles and ledges.
  Rows floor(int column) const { return columns_[nearest(column)].floor; }
  Rows hollow(int column) const { return columns_[nearest(column)].hollow; }
  Rows coins(int column) const { return columns_[nearest(column)].coins; }

 private:
  struct Column {
    Rows solid = 0;
    Rows floor = 0;
    Rows hollow = 0;
    Rows coins = 0;
    std::array<Tile, max_rows> tiles{};
  };

  static Column of_air() {
    Column column;
    column.tiles.fill(Tile::air);
    return column;
  }
  int nearest(int column) const { return nearest_index(column, size_.columns); }

  Size size_{0, 0};
  std::vector<Column> columns_;
};

}  // namespace gparcade::platformer
