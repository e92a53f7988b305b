#include "games/pacman/pacman.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/pacman/generator.hpp"
#include "games/ratio.hpp"
#include "games/shared_level.hpp"
#include "games/shipped.hpp"

namespace gparcade::pacman {
namespace {

constexpr int win_bonus = 2000;
constexpr std::array deaths{"caught by Blinky", "caught by Pinky", "caught by Inky", "caught by Clyde"};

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
  if (maze_) options.without_effect({"width", "height"}, "unless game.level is generated");
  options.amounts_to("width", Value::scalar(std::to_string(generated_size_.width / 6)));
  options.amounts_to("height", Value::scalar(std::to_string(generated_size_.height / 3)));
  tick_limit_ = options.integer("ticks", preset_ == Preset::text ? 3000 : 20'000, {1, 1'000'000},
                                "the most ticks in a game; the default under `arcade` is 20000");
  coasting_lead_ = options.optional_integer(
      "coast", std::nullopt, {1, 999},
      "Pac-Man carries on unasked in a corridor whose end he reaches this many steps before any threat, "
      "unless a ghost is frightened; null always asks");
  const bool all_coast =
      options.choice("coast_for", {"all", "rating-trees"},
                     "the players to whom `coast` applies; version 0.1 had `rating-trees`") == 0;
  if (!coasting_lead_) options.without_effect({"coast_for"}, "unless game.coast is set");
  coasts_by_rule_ = coasting_lead_ && all_coast;
  seeks_win_ =
      options.choice(
          "objective", {"win", "score"},
          "the fitness under `text`: `win` counts pellets and a bonus for the last, and no ghosts") == 0 &&
      can_be_won();
  if (!can_be_won()) options.without_effect({"objective"}, "under the arcade rules");
}

std::shared_ptr<const Maze> PacMan::maze_for(Seed seed) const {
  return maze_ ? maze_ : std::make_shared<const Maze>(generate_maze(seed, generated_size_));
}

State PacMan::start(Seed seed) const {
  State state = new_game(maze_for(seed), preset_, seed);
  if (coasts_by_rule_) state.coasting = coasting_way(state);
  return state;
}

std::optional<Direction> PacMan::coasting_way(const State& state) const {
  const Ways onward = (*state.maze)[state.pac_man.tile].open.without(opposite(state.pac_man.heading));
  if (!coasting_lead_ || onward.empty() || onward.several() || state.fright_ticks > 0 ||
      Senses(state).junction_lead(onward.first()) < *coasting_lead_)
    return std::nullopt;
  return onward.first();
}

Ways PacMan::ways_to_rate(const State& state) const {
  const std::optional<Direction> way = coasts_by_rule_ ? std::nullopt : coasting_way(state);
  return way ? Ways::only(*way) : (*state.maze)[state.pac_man.tile].open;
}

Outcome PacMan::outcome(const State& state) const {
  const bool won = state.status == Status::won;
  return {.score = static_cast<double>(state.score),
          .fitness = static_cast<double>(seeks_win_ ? 10 * state.pellets_eaten + (won ? win_bonus : 0)
                                                    : state.score),
          .won = won,
          .ending = state.status == Status::lost ? deaths[state.killer] : name_of(state.status),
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
  return fmt::format(
      "{} x {}; reachable tiles: {}, dots: {}, energizers: {}, ghosts: {}{}", maze->layout.extent.width,
      maze->layout.extent.height, maze->tile_count(), maze->pellet_count - std::ssize(maze->energizers),
      maze->energizers.size(), std::ranges::count_if(maze->beats, &Beat::present),
      walled_off > 0 ? fmt::format(", and {} left out as walled off from Pac-Man", walled_off) : "");
}

}  // namespace gparcade::pacman
