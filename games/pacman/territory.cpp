#include "games/pacman/territory.hpp"

#include <algorithm>

namespace gparcade::pacman {
namespace {

/// A ghost at home leaves as pellets are eaten, so one that waits for few is as good as out.
constexpr int pellets_of_warning = 12;

/// Calls `visit(distances, delay, harmless_for)` for each ghost that may come.
template <class Visit>
void for_each_menace(const State& state, Visit visit) {
  for (int number = 0; number < state.ghost_count(); ++number) {
    const Ghost& ghost = state.ghosts[number];
    const Beat& beat = state.maze->beats[number];
    if (ghost.in_maze())
      visit(state.maze->distances_from(ghost.tile), 0, ghost.frightened ? state.fright_ticks : 0);
    else if (beat.present && state.pellets_left - pellets_of_warning <= ghost.leaves_at)
      visit(state.maze->distances_from(beat.exit),
            std::max({ghost.home_ticks, state.pellets_left - std::min(ghost.leaves_at, state.pellets_left)}),
            0);
  }
}

}  // namespace

Territories survey_territories(const State& state) {
  const Maze& maze = *state.maze;
  const Distance* const from_here = maze.distances_from(state.pac_man.tile);
  const int junctions = maze.junction_count;

  // For each junction and then each energizer, the ticks until a ghost can harm him there.
  thread_local std::vector<Distance> scratch;
  scratch.assign(in_whole_vectors(junctions + 1) + maze.energizers.size(), endless);
  const std::span<Distance> at_junction(scratch.data(), in_whole_vectors(junctions + 1));
  const std::span<Distance> at_energizer = std::span(scratch).last(maze.energizers.size());
  for_each_menace(state, [&](const Distance* distances, int delay, int harmless_for) {
    const auto arrival = [&, wait = static_cast<Distance>(delay),
                          least = static_cast<Distance>(harmless_for)](std::size_t tile) {
      return std::max(static_cast<Distance>(distances[tile] + wait), least);
    };
    for (std::size_t tile = 0; tile < at_junction.size(); ++tile)
      at_junction[tile] = std::min(at_junction[tile], arrival(tile));
    for (std::size_t i = 0; i < at_energizer.size(); ++i)
      at_energizer[i] = std::min(at_energizer[i], arrival(maze.energizers[i]));
  });
  std::ranges::fill(at_junction.subspan(junctions + 1), 0);

  Territories all;
  for (const Direction way : grid::directions) {
    const Tile next = maze.next(state.pac_man.tile, way);
    if (next == nowhere) continue;
    const Distance* const from_next = maze.distances_from(next);
    const auto is_his = [&](std::size_t tile, Distance harm) {
      return int{from_next[tile] < from_here[tile]} & int{from_here[tile] < harm};
    };
    Distance count = 0, depth = 0;
    for (std::size_t tile = 0; tile < at_junction.size(); ++tile) {
      const auto his = static_cast<Distance>(is_his(tile, at_junction[tile]));
      count = static_cast<Distance>(count + his);
      depth = std::max(depth, static_cast<Distance>(from_here[tile] * his));
    }
    Territory& territory = all[index_of(way)] = {count, depth};
    for (std::size_t i = 0; const Tile tile : maze.energizers)
      if (is_his(tile, at_energizer[i++]) != 0 && state.pellets[tile] != Pellet::none)
        territory.refuge = std::min<int>(territory.refuge, from_here[tile]);
  }
  return all;
}

}  // namespace gparcade::pacman
