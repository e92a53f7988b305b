#include "games/pacman/foresight.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <span>

#include "games/pacman/house.hpp"
#include "games/pacman/rules.hpp"
#include "games/pacman/senses.hpp"

namespace gparcade::pacman {
namespace {

/// Tells from the maze's tables that no ghost can catch Pac-Man, which costs less than playing one tick.
/// Lengths are in the credit that pays for steps.
class Margins {
 public:
  explicit Margins(const State& state) {
    const Speeds& speeds = state.tuning.speeds;
    const bool elroy_comes = state.pellets_left - peril_horizon <= state.tuning.elroy_pellets;
    ghost_speed_ = std::max({speeds.ghost, speeds.on_slow_tile, elroy_comes ? speeds.elroy[1] : 0,
                             state.tuning.fright_ticks > 0 ? speeds.frightened : 0});
    const int his_least_speed = std::min(speeds.pac_man.eating, speeds.pac_man_in_fright.eating);
    his_top_speed_ = std::max(speeds.pac_man.plain, speeds.pac_man_in_fright.plain);
    ghost_gain_ = (full_speed * ghost_speed_ + his_least_speed - 1) / his_least_speed;
  }

  /// Whether he surely lives so many ticks if he starts this way, and takes the first way at each junction.
  bool is_safe(const State& state, Direction way, int ticks) const {
    if (state.ghost_count() > squad_size) return false;
    const Maze& maze = *state.maze;
    std::array<Source, squad_size> sources;
    for (int number = 0; number < squad_size; ++number) sources[number] = source_of(state, number, ticks);

    // `range` is how far a ghost can have come by the tick on which he leaves a tile.
    const int most = full_speed + ticks * ghost_speed_;
    int range = full_speed + ghost_speed_ - state.pac_man.credit * ghost_speed_ / full_speed;
    const auto passes = [&](Tile tile) {
      int nearest = INT_MAX;
      for (const auto& [distances, handicap] : sources)
        nearest = std::min(nearest, full_speed * distances[tile] + handicap);
      range += ghost_gain_;
      return nearest >= std::min(range, most);
    };
    Tile tile = state.pac_man.tile;
    if (!passes(tile)) return false;
    for (int steps = (state.pac_man.credit + ticks * his_top_speed_) / full_speed;;) {
      const Corridor& corridor = maze.corridor(tile, way);
      for (const Tile next : maze.tiles_of(corridor)) {
        if (steps-- == 0) return true;
        if (!passes(next)) return false;
      }
      tile = corridor.end;
      way = (corridor.onward.empty() ? maze[tile].open : corridor.onward).first();
    }
  }

 private:
  /// Where a ghost's threat starts from, and by how much it starts late.
  struct Source {
    const Distance* distances;
    int handicap;
  };

  Source source_of(const State& state, int number, int ticks) const {
    const Ghost& ghost = state.ghosts[number];
    if (ghost.in_maze() && !(ghost.frightened && state.fright_ticks > ticks))
      return {state.maze->distances_from(ghost.tile), 0};
    // It is at home, or has to be eaten and come out again.
    const int wait = !ghost.in_maze() ? ghost.home_ticks : state.arcade() ? least_ticks_at_home : 0;
    return {state.maze->distances_from(state.maze->beats[number].exit), wait * ghost_speed_};
  }

  int ghost_speed_;
  int his_top_speed_;
  int ghost_gain_;  ///< The most that a ghost covers while he takes one step.
};

class Foresight {
 public:
  Foresight(const State& state, std::span<State> copies) : margins_(state), copies_(copies) {}

  /// The ticks, up to `left`, that Pac-Man can live from a copy of the state.
  int survival(const State& from, Direction way, int left) {
    if (ticks_to_spend_ > left && margins_.is_safe(from, way, left)) return left;
    State& state = copies_[left] = from;
    // The real stream would tell how the ghosts are going to wander.
    if (left == peril_horizon) state.random = Random(from.ticks, Purpose::agent);
    for (int lived = 1;; ++lived) {
      const int lives = state.lives;
      const Tile before = state.pac_man.tile;
      play_tick(state, go(way));
      --ticks_to_spend_;
      if (state.lives < lives) return lived - 1;
      if (lived == left || state.status == Status::won || state.level != from.level) return left;
      if (state.pac_man.tile == before) continue;

      Ways ways = (*state.maze)[state.pac_man.tile].open.without(opposite(way));
      if (!ways.several()) {
        way = ways.empty() ? opposite(way) : ways.first();
        continue;
      }
      int best = lived;
      for (; !ways.empty() && best < left && ticks_to_spend_ > 0; ways = ways.without(ways.first()))
        best = std::max(best, lived + survival(state, ways.first(), left - lived));
      return best;
    }
  }

 private:
  Margins margins_;
  std::span<State> copies_;  ///< By the ticks left.
  /// A maze without walls has far too many routes to try them all.
  int ticks_to_spend_ = 10 * peril_horizon;
};

}  // namespace

int peril(const State& state, Direction way) {
  if (state.fright_ticks == 0 && Senses(state).threat_distance(state.pac_man.tile) > 2 * peril_horizon)
    return 0;
  // They are kept so that copying allocates nothing.
  thread_local std::array<State, peril_horizon + 1> copies;
  return peril_horizon - Foresight(state, copies).survival(state, way, peril_horizon);
}

}  // namespace gparcade::pacman
