#pragma once

#include <bit>
#include <span>

#include "games/pacman/layout.hpp"

namespace gparcade::pacman {

/// The number of a floor tile that Pac-Man can reach. Junctions have the lowest numbers.
using Tile = std::uint16_t;
/// Stands for any place that is not such a tile. It is `endless` steps from every tile.
constexpr Tile nowhere = 0;

/// Steps through the maze.
using Distance = std::int16_t;
constexpr Distance endless = 0x3fff;

/// Rounds up to a multiple of 8. Tables by tile are padded so, and loops over them then compile to vector
/// instructions with no scalar tail.
constexpr std::size_t in_whole_vectors(std::size_t tiles) { return (tiles + 7) & ~std::size_t{7}; }

/// A set of directions.
struct Ways {
  std::uint8_t bits = 0;

  static Ways only(Direction way) { return {static_cast<std::uint8_t>(1 << index_of(way))}; }
  bool empty() const { return bits == 0; }
  bool several() const { return (bits & (bits - 1)) != 0; }
  int count() const {
    return static_cast<int>(0x4332'3221'3221'2110 >> 4 * bits & 7);  // A table, one digit for each set.
  }
  bool has(Direction way) const { return (bits >> index_of(way) & 1) != 0; }
  /// The first in the order of ties: up, left, down, right.
  Direction first() const { return static_cast<Direction>(std::countr_zero(bits)); }
  Ways without(Direction way) const { return {static_cast<std::uint8_t>(bits & ~(1 << index_of(way)))}; }
};

/// The way from a tile to the next junction or dead end.
struct Corridor {
  int route = 0;  ///< Where the maze keeps its tiles.
  Tile end = nowhere;
  Distance length = 0;
  Ways onward;  ///< From its end, other than back.
};

constexpr std::uint8_t no_way = 4;

/// What never changes about a tile.
struct Site {
  Point at;
  std::array<Tile, 4> next{};  ///< By direction.
  /// By heading: the index of the one way on, or `no_way` where an `arcade` ghost has to choose.
  std::array<std::uint8_t, 4> only_way{};
  Distance to_junction = endless;
  Ways open;
  Ground ground = Ground::wall;
};

/// A ghost's haunt, as the rules use it.
struct Beat {
  bool present = false;
  bool has_house = false;  ///< Otherwise it starts at its exit, and never waits for pellets to be eaten.
  Point home;
  Point corner;
  Tile exit = nowhere;
  std::vector<Tile> waypoints;  ///< At least one.
};

/// A layout with all its distances worked out. It never changes, and every episode on it shares it.
class Maze {
 public:
  explicit Maze(const TextFile& file);

  const Site& operator[](Tile tile) const { return sites_[tile]; }
  Tile next(Tile tile, Direction way) const { return sites_[tile].next[index_of(way)]; }
  const Corridor& corridor(Tile tile, Direction way) const { return corridors_[tile][index_of(way)]; }
  /// In order, from the first step to the end.
  std::span<const Tile> tiles_of(const Corridor& corridor) const {
    return {&routes_[corridor.route], static_cast<std::size_t>(corridor.length)};
  }
  Tile tile_at(Point at) const {
    return layout.extent.contains(at) ? tiles_[layout.extent.cell_at(at)] : nowhere;
  }
  /// Indexed by tile.
  const Distance* distances_from(Tile tile) const { return &distances_[tile * row_length_]; }
  Distance distance(Tile from, Tile to) const { return distances_from(from)[to]; }
  /// The tiles that begin with a pellet, nearest first, and then `nowhere`. Only for the end of a corridor.
  const Tile* pellets_around(Tile end) const { return pellets_around_[end].data(); }
  /// The tiles are 1 to this.
  int tile_count() const { return static_cast<int>(sites_.size()) - 1; }

  Layout layout;
  Tile start = nowhere;
  int junction_count = 0;
  int pellet_count = 0;
  std::vector<Pellet> pellets;  ///< By tile.
  std::vector<Tile> energizers;
  std::vector<Beat> beats;  ///< For each ghost.

 private:
  void number_tiles();
  void add_site(int cell);
  void measure_distances();
  void measure_from_ends(std::vector<Tile> ends);
  /// True if that has changed its distances.
  bool shorten_paths_from(Tile tile);
  void trace_corridors(Tile from, Direction way);
  void list_pellets_around(std::span<const Tile> ends);
  Beat beat_of(int ghost) const;

  std::vector<Site> sites_;
  std::vector<Tile> tiles_;  ///< By cell.
  std::vector<std::array<Corridor, 4>> corridors_;
  std::vector<Tile> routes_;
  std::vector<std::vector<Tile>> pellets_around_;
  std::vector<Distance> distances_;
  std::size_t row_length_ = 0;
};

}  // namespace gparcade::pacman
