#include "games/pacman/rules.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "games/grid/steering.hpp"
#include "games/pacman/ghosts.hpp"
#include "games/pacman/house.hpp"

namespace gparcade::pacman {
namespace {

constexpr int dot_points = 10;
constexpr int first_ghost_points = 200;
constexpr int most_ghost_points = 1600;
constexpr int extra_life_score = 10'000;
constexpr int fruit_lifetime = 95;

void begin_life(State& state) {
  state.pac_man = {state.maze->start};
  state.clock = {};
  state.fright_ticks = state.fruit_ticks = state.hungry_ticks = 0;
  state.eating = false;
  house_ghosts(state);
}

void begin_level(State& state, int level) {
  state.level = level;
  state.tuning = tuning_of(state.preset, level);
  state.pellets = state.maze->pellets;
  state.pellets_left = state.maze->pellet_count;
  state.died_on_this_level = false;
  begin_life(state);
}

void award(State& state, int points) {
  if (state.arcade() && state.score < extra_life_score && state.score + points >= extra_life_score)
    ++state.lives;
  state.score += points;
}

void reverse_ghosts(State& state) {
  for (Ghost& ghost : state.ghosts) ghost.must_reverse = ghost.in_maze();
}

void energize(State& state) {
  ++state.energizers_eaten;
  state.fright_ticks = state.tuning.fright_ticks;
  state.ghost_points = first_ghost_points;
  for (Ghost& ghost : state.ghosts) ghost.frightened = ghost.in_maze() && state.fright_ticks > 0;
  if (state.arcade()) reverse_ghosts(state);
}

void eat(State& state) {
  const Tile tile = state.pac_man.tile;
  if (state.fruit_ticks > 0 && tile == state.maze->start) {
    award(state, state.tuning.fruit_points);
    ++state.fruit_eaten;
    state.fruit_ticks = 0;
  }
  const Pellet pellet = std::exchange(state.pellets[tile], Pellet::none);
  if (pellet == Pellet::none) return;
  state.eating = true;
  state.hungry_ticks = 0;
  --state.pellets_left;
  ++state.pellets_eaten;
  award(state, pellet == Pellet::dot ? dot_points : state.tuning.energizer_points);
  if (pellet == Pellet::energizer) energize(state);
  const int eaten = state.maze->pellet_count - state.pellets_left;
  if (state.arcade() && (eaten == 70 || eaten == 170)) state.fruit_ticks = fruit_lifetime;
}

void move_pac_man(State& state, Action action) {
  Mover& pac_man = state.pac_man;
  ++state.hungry_ticks;
  if (!pac_man.earn_step(pac_man_speed(state))) return;
  const Site& site = (*state.maze)[pac_man.tile];
  if (action != keep_heading && (!state.arcade() || site.open.has(way_of(action))))
    pac_man.heading = way_of(action);
  state.eating = false;
  if (!site.open.has(pac_man.heading)) return;
  pac_man.tile = site.next[index_of(pac_man.heading)];
  eat(state);
}

/// Whether a ghost has a step cannot be predicted, so only a real choice of ways takes a branch.
void move_in_arcade(State& state, int number, const Sighting& seen) {
  Ghost& ghost = state.ghosts[number];
  const Site& site = (*state.maze)[ghost.tile];
  const int steps = int{ghost.earn_step(arcade_speed(state, number))};
  int way = site.only_way[index_of(ghost.heading)];
  if ((steps & (int{way == no_way} | int{ghost.must_reverse})) != 0) [[unlikely]]
    way = index_of(choose_in_arcade(state, number, seen));
  ghost.heading = static_cast<Direction>(grid::pick(steps, way, index_of(ghost.heading)));
  ghost.tile = static_cast<Tile>(grid::pick(steps, site.next[index_of(ghost.heading)], ghost.tile));
}

/// True if the ghost collides with Pac-Man, who has come from `his_last_tile`.
bool move_ghost(State& state, int number, const Sighting& seen, Tile his_last_tile) {
  Ghost& ghost = state.ghosts[number];
  if (!ghost.in_maze()) return false;
  const Tile from = ghost.tile;
  if (state.arcade()) {
    move_in_arcade(state, number, seen);
  } else {
    ghost.heading = choose_in_text(state, number, seen);
    ghost.tile = state.maze->next(from, ghost.heading);
  }
  return ghost.tile == state.pac_man.tile || (from == state.pac_man.tile && ghost.tile == his_last_tile);
}

/// Gives a bit for each ghost that collides with Pac-Man, who was `before` at the start of the tick.
std::uint64_t move_ghosts(State& state, const Mover& before) {
  std::uint64_t collisions = 0;
  for (int squad = 0; squad < state.ghost_count() / squad_size; ++squad) {
    const int first = squad * squad_size;
    const Sighting seen{state.point_of(before), before.heading, state.point_of(first + blinky)};
    const auto move = [&](int number) {
      if (move_ghost(state, number, seen, before.tile)) [[unlikely]]
        collisions |= std::uint64_t{1} << number;
    };
    move(first + blinky);
    move(first + pinky);
    move(first + inky);
    move(first + clyde);
  }
  return collisions;
}

bool survive(State& state, std::uint64_t collisions) {
  for (; collisions != 0; collisions &= collisions - 1) {
    const int number = std::countr_zero(collisions);
    if (!state.ghosts[number].frightened) {
      state.killer = character_of(number);
      return false;
    }
    award(state, state.ghost_points);
    if (state.arcade()) state.ghost_points = std::min(2 * state.ghost_points, most_ghost_points);
    ++state.ghosts_eaten;
    send_home(state, number);
  }
  return true;
}

void lose_life(State& state) {
  state.died_on_this_level = true;
  ++state.deaths;
  if (--state.lives == 0)
    state.status = Status::lost;
  else
    begin_life(state);
}

void clear_level(State& state) {
  if (state.arcade())
    begin_level(state, state.level + 1);
  else
    state.status = Status::won;
}

void run_clocks(State& state) {
  if (!state.arcade()) {
    for (Ghost& ghost : state.ghosts)
      if (ghost.in_maze() && !ghost.frightened) ghost.clock.advance(state.tuning.schedule);
  } else if (state.fright_ticks == 0 && state.clock.advance(state.tuning.schedule)) {
    reverse_ghosts(state);
  }
  if (state.fright_ticks > 0 && --state.fright_ticks == 0)
    for (Ghost& ghost : state.ghosts) ghost.frightened = false;
  if (state.fruit_ticks > 0) --state.fruit_ticks;
}

}  // namespace

State new_game(std::shared_ptr<const Maze> maze, Preset preset, Seed seed, int level) {
  State state{.maze = std::move(maze), .preset = preset, .random = Random(seed)};
  state.lives = state.arcade() ? 3 : 1;
  begin_level(state, level);
  return state;
}

// Flattening gives each ghost its own copy of the steering code, in which the tests of its name fold away.
[[gnu::flatten]] void play_tick(State& state, Action action) {
  ++state.ticks;
  const Mover before = state.pac_man;
  move_pac_man(state, action);
  const bool survived = survive(state, move_ghosts(state, before));
  if (!survived) lose_life(state);
  if (state.pellets_left == 0 && state.lives > 0) {
    clear_level(state);
  } else if (survived) {
    run_clocks(state);
    release_due_ghosts(state);
  }
}

}  // namespace gparcade::pacman
