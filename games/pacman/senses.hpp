#pragma once

#include <algorithm>

#include "games/pacman/state.hpp"

namespace gparcade::pacman {

/// What a sensor gives for a thing that does not exist, or is farther than this.
constexpr int far = 999;

/// The rows of the distance table for the four ghosts. A ghost that does not count has the row of `nowhere`.
struct GhostRows {
  std::array<const Distance*, 4> rows{};

  Distance nearest(std::size_t to) const {
    return std::min(std::min(rows[0][to], rows[1][to]), std::min(rows[2][to], rows[3][to]));
  }
  Distance second_nearest(Tile to) const {
    const Distance a = rows[0][to], b = rows[1][to], c = rows[2][to], d = rows[3][to];
    return std::min({std::max(a, b), std::max(c, d), std::max(std::min(a, b), std::min(c, d))});
  }
};

/// What Pac-Man can tell about one tick. All of it is read from the maze's tables; nothing searches.
/// A *threat* is an unfrightened ghost in the maze, and *prey* is a frightened one.
class Senses {
 public:
  Senses() = default;
  explicit Senses(const State& state) : state_(&state), maze_(state.maze.get()), here_(state.pac_man.tile) {
    for (const GhostName name : ghost_names) {
      const Ghost& ghost = state.ghosts[name];
      threats_.rows[name] = maze_->distances_from(ghost.frightened ? nowhere : ghost.tile);
      prey_.rows[name] = maze_->distances_from(ghost.frightened ? ghost.tile : nowhere);
    }
  }

  Tile here() const { return here_; }
  Tile next(Direction way) const { return maze_->next(here_, way); }
  Ways open() const { return (*maze_)[here_].open; }

  int threat_distance(Tile from) const { return threats_.nearest(from); }
  int second_threat_distance(Tile from) const { return threats_.second_nearest(from); }
  int prey_distance(Tile from) const { return prey_.nearest(from); }
  int junction_distance(Tile from) const { return (*maze_)[from].to_junction; }
  int house_distance(Tile from) const {
    Distance least = endless;
    for (const Beat& beat : maze_->beats) least = std::min(least, maze_->distance(beat.exit, from));
    return least;
  }
  int fruit_distance(Tile from) const {
    return maze_->distance(state_->fruit_ticks > 0 ? maze_->start : nowhere, from);
  }

  int dot_distance(Tile from) const {
    const Pellet* pellets = state_->pellets.data();
    if (pellets[from] == Pellet::dot) return 0;
    const Distance* distances = maze_->distances_from(from);
    Distance least = endless;
    for (std::size_t tile = 0; tile < state_->pellets.size(); ++tile)
      least = std::min(least, static_cast<Distance>(distances[tile] | static_cast<Distance>(pellets[tile])));
    return least;
  }

  Tile nearest_energizer(Tile from) const {
    Tile nearest = nowhere;
    for (const Tile tile : maze_->energizers)
      if (state_->pellets[tile] != Pellet::none &&
          maze_->distance(tile, from) < maze_->distance(nearest, from))
        nearest = tile;
    return nearest;
  }
  int energizer_distance(Tile from) const {
    Distance least = endless;
    for (const Tile tile : maze_->energizers)
      least = std::min(least, maze_->distance(state_->pellets[tile] == Pellet::none ? nowhere : tile, from));
    return least;
  }
  int pellet_distance(Tile from) const { return std::min(dot_distance(from), energizer_distance(from)); }
  int energizers_left() const {
    return static_cast<int>(maze_->energizers.size()) * state_->level - state_->energizers_eaten;
  }

  /// By how many steps Pac-Man beats every threat to a tile. If he does, he also beats them to each tile of a
  /// shortest path there.
  int lead_at(Tile tile) const { return threat_distance(tile) - maze_->distance(here_, tile); }

  /// His lead at the end of the corridor that starts this way.
  int junction_lead(Direction way) const {
    const Corridor corridor = (*maze_)[here_].corridors[index_of(way)];
    return threat_distance(corridor.end) - corridor.length;
  }

  int corridor_pellets(Direction way) const {
    int count = 0;
    Tile tile = here_;
    for (int left = (*maze_)[here_].corridors[index_of(way)].length; left > 0; --left) {
      tile = maze_->next(tile, way);
      count += state_->pellets[tile] != Pellet::none ? 1 : 0;
      way = (*maze_)[tile].open.without(opposite(way)).first();
    }
    return count;
  }

  /// The junctions to which a shortest path starts this way, and which he reaches before any threat can.
  int safe_junctions(Direction way) const {
    const Distance* from_here = maze_->distances_from(here_);
    const Distance* from_next = maze_->distances_from(next(way));
    Distance count = 0;
    for (std::size_t tile = 1; tile <= static_cast<std::size_t>(maze_->junction_count); ++tile)
      count += (from_next[tile] < from_here[tile]) & (from_here[tile] < threats_.nearest(tile));
    return count;
  }

  /// The other junction at which his lead is largest, or `nowhere`.
  Tile safest_junction() const {
    Tile safest = nowhere;
    for (int tile = 1; tile <= maze_->junction_count; ++tile)
      if (tile != here_ && (safest == nowhere || lead_at(tile) > lead_at(safest))) safest = tile;
    return safest;
  }

  /// The open direction whose tile has the highest `merit(tile)`; the first on a tie.
  template <class Merit>
  Direction best_way(Merit merit) const {
    Direction best{};
    int most = -endless - 1;
    for (const Direction way : grid::directions) {
      if (!open().has(way)) continue;
      if (const int value = merit(next(way)); value > most) {
        best = way;
        most = value;
      }
    }
    return best;
  }
  Direction way_from_threats() const {
    return best_way([this](Tile tile) { return threat_distance(tile); });
  }

 private:
  const State* state_ = nullptr;
  const Maze* maze_ = nullptr;
  Tile here_ = nowhere;
  GhostRows threats_;
  GhostRows prey_;
};

}  // namespace gparcade::pacman
