#pragma once

#include <algorithm>

#include "games/pacman/state.hpp"

namespace gparcade::pacman {

/// What a sensor gives for a thing that does not exist, or is farther than this.
constexpr int far = 999;

/// What Pac-Man can tell about one tick. All of it is read from the maze's tables; nothing searches.
/// A *threat* is an unfrightened ghost in the maze, and *prey* is a frightened one.
class Senses {
 public:
  explicit Senses(const State& state)
      : state_(state),
        maze_(*state.maze),
        here_(state.pac_man.tile),
        from_here_(maze_.distances_from(here_)),
        from_threat_{from_threat(blinky), from_threat(pinky), from_threat(inky), from_threat(clyde)} {}

  Tile here() const { return here_; }
  int distance_to(Tile tile) const { return from_here_[tile]; }
  Tile next(Direction way) const { return maze_.next(here_, way); }
  Ways open() const { return maze_[here_].open; }

  int threat_distance(Tile from) const {
    Distance least = endless;
    for_each_threat([&](const Distance* to_threat) { least = std::min(least, to_threat[from]); });
    return least;
  }
  int second_threat_distance(Tile from) const {
    Distance least = endless, second = endless;
    for_each_threat([&](const Distance* to_threat) {
      second = std::min(second, std::max(least, to_threat[from]));
      least = std::min(least, to_threat[from]);
    });
    return second;
  }
  /// To the nearest threat that a step this way comes nearer to.
  int oncoming_distance(Direction way) const {
    Distance least = endless;
    for_each_threat([&, ahead = next(way)](const Distance* to_threat) {
      if (to_threat[ahead] < to_threat[here_]) least = std::min(least, to_threat[here_]);
    });
    return std::min<int>(least, 99);
  }
  int prey_distance(Tile from) const {
    Distance least = endless;
    for (const Ghost& ghost : state_.ghosts)
      least = std::min(least, maze_.distance(from, ghost.tile * ghost.frightened));
    return least;
  }
  int junction_distance(Tile from) const { return maze_[from].to_junction; }
  int house_distance(Tile from) const {
    Distance least = endless;
    for (const Beat& beat : maze_.beats) least = std::min(least, maze_.distance(from, beat.exit));
    return least;
  }
  int fruit_distance(Tile from) const {
    return maze_.distance(state_.fruit_ticks > 0 ? maze_.start : nowhere, from);
  }

  int dot_distance(Tile from) const {
    const Pellet* pellets = state_.pellets.data();
    if (pellets[from] == Pellet::dot) return 0;
    const Distance* distances = maze_.distances_from(from);
    Distance least = endless;
    for (std::size_t tile = 0; tile < in_whole_vectors(state_.pellets.size()); ++tile)
      least = std::min(least, static_cast<Distance>(distances[tile] | static_cast<Distance>(pellets[tile])));
    return least;
  }

  Tile nearest_energizer(Tile from) const {
    Tile nearest = nowhere;
    for (const Tile tile : maze_.energizers)
      if (state_.pellets[tile] != Pellet::none && maze_.distance(tile, from) < maze_.distance(nearest, from))
        nearest = tile;
    return nearest;
  }
  int energizer_distance(Tile from) const {
    Distance least = endless;
    for (const Tile tile : maze_.energizers)
      least = std::min(least, maze_.distance(tile * (state_.pellets[tile] != Pellet::none), from));
    return least;
  }
  int pellet_distance(Tile from) const { return std::min(dot_distance(from), energizer_distance(from)); }
  int energizers_left() const {
    return static_cast<int>(maze_.energizers.size()) * state_.level - state_.energizers_eaten;
  }

  /// By how many steps Pac-Man beats every threat to a tile. If he does, he also beats them to each tile of a
  /// shortest path there.
  int lead_at(Tile tile) const { return threat_distance(tile) - distance_to(tile); }

  /// No threat is on or beside a path of this length between two tiles.
  bool is_clear(Tile from, Tile to, int length) const {
    int least = endless;
    for_each_threat(
        [&](const Distance* to_threat) { least = std::min(least, to_threat[from] + to_threat[to]); });
    return least > length + 2;
  }

  /// His lead at the end of the corridor that starts this way.
  int junction_lead(Direction way) const {
    const Corridor corridor = maze_.corridor(here_, way);
    return threat_distance(corridor.end) - corridor.length;
  }

  /// His lead at the end of the best second corridor, but no more than that at the end of the first.
  int escape_lead(Direction way) const {
    const Corridor first = maze_.corridor(here_, way);
    int best = -far;
    for (Ways ways = first.onward; !ways.empty(); ways = ways.without(ways.first())) {
      const Corridor second = maze_.corridor(first.end, ways.first());
      best = std::max(best, threat_distance(second.end) - first.length - second.length);
    }
    return std::min(best, junction_lead(way));
  }

  int corridor_pellets(Direction way) const {
    int count = 0;
    for (const Tile tile : maze_.tiles_of(maze_.corridor(here_, way)))
      count += state_.pellets[tile] != Pellet::none ? 1 : 0;
    return count;
  }

  /// The other junction at which his lead is largest, or `nowhere`.
  Tile safest_junction() const {
    Tile safest = nowhere;
    for (int tile = 1; tile <= maze_.junction_count; ++tile)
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
  /// `nowhere` is 0, so multiplying picks it without a branch.
  const Distance* from_threat(int number) const {
    return maze_.distances_from(state_.ghosts[number].tile * !state_.ghosts[number].frightened);
  }
  /// Visits each ghost's distances to all tiles, which are endless unless it is a threat.
  template <class Visit>
  [[gnu::always_inline]] void for_each_threat(Visit visit) const {
    for (const Distance* distances : from_threat_) visit(distances);
    for (int number = squad_size; number < state_.ghost_count(); ++number) [[unlikely]]
      visit(from_threat(number));
  }

  const State& state_;
  const Maze& maze_;
  Tile here_;
  // A tick reads little but these five rows of the table, so they stay in the cache.
  const Distance* from_here_;
  std::array<const Distance*, squad_size> from_threat_;  ///< Of the first squad.
};

}  // namespace gparcade::pacman
