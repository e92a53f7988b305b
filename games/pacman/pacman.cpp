#include "games/pacman/pacman.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/pacman/generator.hpp"
#include "games/ratio.hpp"
#include "games/shared_level.hpp"
#include "games/shipped.hpp"

namespace gparcade::pacman {
namespace {

constexpr int win_bonus = 2000;

const char* name_of(Status status) {
  constexpr std::array names{"running", "won", "lost", "timeout"};
  return names[static_cast<int>(status)];
}

}  // namespace

PacMan::PacMan(Settings& options)
    : preset_(static_cast<Preset>(options.choice("preset", {"text", "arcade"},
                                                 "the rules: `text` is one life and one maze to win; "
                                                 "`arcade` has lives, levels, speeds and fruit"))) {
  if (const auto file = read_level_option(options, name, "courtyard", true))
    maze_ = shared_level(*file, [](const TextFile& text) { return Maze(text); });
  const Range side{min_generated_side, max_generated_side};
  generated_size_ = {
      options.integer("width", 30, side, "of a generated maze; rounded down to a multiple of 6"),
      options.integer("height", 30, side, "of a generated maze; rounded down to a multiple of 3")};
  tick_limit_ = options.integer("ticks", preset_ == Preset::text ? 3000 : 20'000, {1, 1'000'000},
                                "the most ticks in a game; the default under `arcade` is 20000");
  coasting_lead = options.optional_integer(
      "coast", 2, {1, 999},
      "a rating tree is not asked in a corridor whose end Pac-Man reaches this many steps before any threat, "
      "unless a ghost is frightened; null always asks");
  seeks_win_ =
      options.choice(
          "objective", {"win", "score"},
          "the fitness under `text`: `win` counts pellets and a bonus for the last, and no ghosts") == 0 &&
      can_be_won();
}

std::shared_ptr<const Maze> PacMan::maze_for(Seed seed) const {
  return maze_ ? maze_ : std::make_shared<const Maze>(generate_maze(seed, generated_size_));
}

Outcome PacMan::outcome(const State& state) const {
  const bool won = state.status == Status::won;
  return {.score = static_cast<double>(state.score),
          .fitness = static_cast<double>(seeks_win_ ? 10 * state.pellets_eaten + (won ? win_bonus : 0)
                                                    : state.score),
          .won = won,
          .ending = name_of(state.status),
          .behaviour = {ratio(state.ghosts_eaten, state.energizers_eaten),
                        ratio(state.pellets_eaten, state.ticks)}};
}

std::string PacMan::trace_row(const State& state) const {
  const Point at = state.point_of(state.pac_man);
  return fmt::format("{},{},{},{}", at.x, at.y, state.score, name_of(state.status));
}

std::string PacMan::describe_level(Seed seed) const {
  const std::shared_ptr<const Maze> maze = maze_for(seed);
  const int walled_off = maze->layout.ghosts_walled_off;
  return fmt::format("{} x {}; reachable tiles: {}, dots: {}, energizers: {}, ghosts: {}{}",
                     maze->layout.extent.width, maze->layout.extent.height, maze->tile_count(),
                     maze->pellet_count - std::ssize(maze->energizers), maze->energizers.size(),
                     std::ranges::count_if(maze->beats, &Beat::present),
 walled_off > 0 ? fmt::format(", and {} left out as walled off from Pac-Man", walled_off) : "");
}

}  // namespace gparcade::pacman
