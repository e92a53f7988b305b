#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/grid/search.hpp"
#include "gp/support/text.hpp"

namespace gparcade::pacman {

using grid::Direction;
using grid::Point;

/// In the order in which they act.
enum GhostName : std::uint8_t { blinky, pinky, inky, clyde };
inline constexpr std::array ghost_names{blinky, pinky, inky, clyde};

/// Ghosts are numbered from 0, in squads of four that each have the four characters.
constexpr int squad_size = 4;
constexpr int max_ghosts = 64;
constexpr GhostName character_of(int ghost) { return static_cast<GhostName>(ghost & (squad_size - 1)); }

/// The kinds from `floor` on can be walked, and those from `slow` on are slow.
enum class Ground : std::uint8_t { wall, door, house, floor, no_up, slow, tunnel };

/// OR-ing a pellet into a distance puts all but dots out of reach, so finding the nearest dot needs no
/// branch.
enum class Pellet : std::int16_t { dot = 0, energizer = 0x4000, none = 0x7fff };

/// The places that belong to one ghost.
struct Haunt {
  Point home;
  Point exit;                    ///< The home itself, for a ghost that starts on the floor.
  std::vector<Point> waypoints;  ///< In reading order.
};

/// A maze as its file draws it.
struct Layout {
  grid::Extent extent;
  std::vector<Ground> ground;  ///< For each cell.
  std::vector<Pellet> pellets;
  Point start;
  std::vector<std::optional<Haunt>> haunts;  ///< In whole squads; nothing for an absent ghost.
  int ghosts_walled_off = 0;                 ///< These are left out, since they can never meet Pac-Man.
  std::string source;                        ///< The maze in our own format.

  Ground ground_at(Point at) const { return extent.contains(at) ? ground[extent.cell_at(at)] : Ground::wall; }

  /// The cell that one step leads to, or `grid::no_cell`.
  int neighbour(int cell, Direction direction) const {
    Point to = extent.point_of(cell) + offset_of(direction);
    if (ground[cell] == Ground::tunnel)
      to = {(to.x + extent.width) % extent.width, (to.y + extent.height) % extent.height};
    return ground_at(to) >= Ground::floor ? extent.cell_at(to) : grid::no_cell;
  }

  /// For each cell, whether Pac-Man can get there.
  std::vector<bool> reachable() const {
    std::vector<bool> found(extent.cells());
    const auto step = [this](int cell, Direction direction) { return neighbour(cell, direction); };
    for (const grid::Reached& at : grid::thread_search().flood(extent.cells(), extent.cell_at(start), step))
      found[at.cell] = true;
    return found;
  }
};

/// Reads a maze in our format or in Berkeley's. Throws InputError, with the line and column, for a maze that
/// cannot be played.
Layout read_layout(const TextFile& file);

}  // namespace gparcade::pacman
