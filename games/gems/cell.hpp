#pragma once

#include <cstdint>

#include "games/grid/geometry.hpp"

namespace gparcade::gems {

using grid::Direction;

/// The values are the IDs of level files. A creature has four, in the order of grid::Direction.
enum class Cell : std::uint8_t {
  agent,
  empty,
  dirt,
  boulder,
  falling_boulder,
  gem,
  falling_gem,
  closed_exit,
  open_exit,
  agent_in_exit,
  firefly = 10,
  butterfly = 14,
  brick = 18,
  steel,
  dormant_magic_wall,
  active_magic_wall,
  spent_magic_wall,
  blob,
  gem_fire,
  boulder_fire,
  fire,
  red_gate,
  open_red_gate,
  red_key,
  blue_gate,
  open_blue_gate,
  blue_key,
  green_gate,
  open_green_gate,
  green_key,
  yellow_gate,
  open_yellow_gate,
  yellow_key,
  nut,
  falling_nut,
  bomb,
  falling_bomb,
  orange = 43,
};

constexpr int cell_ids = 47;

constexpr int id_of(Cell cell) { return static_cast<int>(cell); }
constexpr Cell operator+(Cell cell, int offset) { return static_cast<Cell>(id_of(cell) + offset); }

/// A set of kinds of cell, which answers in one instruction.
class Kinds {
 public:
  template <class... Cells>
  constexpr explicit Kinds(Cells... cells) : bits_((0ULL | ... | (1ULL << id_of(cells)))) {}

  constexpr bool has(Cell cell) const { return (bits_ >> id_of(cell) & 1) != 0; }
  constexpr bool meets(Kinds other) const { return (bits_ & other.bits_) != 0; }
  constexpr Kinds operator|(Kinds other) const {
    other.bits_ |= bits_;
    return other;
  }

 private:
  std::uint64_t bits_;
};

constexpr Kinds all_facings(Cell species) { return Kinds(species, species + 1, species + 2, species + 3); }

namespace kinds {
using enum Cell;

constexpr Kinds fireflies = all_facings(firefly);
constexpr Kinds butterflies = all_facings(butterfly);
constexpr Kinds oranges = all_facings(orange);
constexpr Kinds creatures = fireflies | butterflies | oranges;

constexpr Kinds ground(empty, dirt);
constexpr Kinds gems(gem, falling_gem);
constexpr Kinds bombs(bomb, falling_bomb);
constexpr Kinds pushable(boulder, nut, bomb);
constexpr Kinds resting = pushable | Kinds(gem);
constexpr Kinds falling(falling_boulder, falling_gem, falling_nut, falling_bomb);
constexpr Kinds loose = resting | falling;
constexpr Kinds exits(closed_exit, open_exit);
constexpr Kinds keys(red_key, blue_key, green_key, yellow_key);
constexpr Kinds closed_gates(red_gate, blue_gate, green_gate, yellow_gate);
constexpr Kinds open_gates(open_red_gate, open_blue_gate, open_green_gate, open_yellow_gate);
constexpr Kinds magic_walls(dormant_magic_wall, active_magic_wall, spent_magic_wall);
constexpr Kinds fires(gem_fire, boulder_fire, fire);

/// Loose objects roll off these.
constexpr Kinds round = resting | Kinds(brick, falling_nut, falling_bomb);
/// A blast sets these off in turn.
constexpr Kinds explosive = creatures | bombs | Kinds(agent);
constexpr Kinds blastproof = exits | fires | keys | closed_gates | open_gates | Kinds(steel, agent_in_exit);
/// These may act on any tick, whatever happens around them.
constexpr Kinds restless = creatures | falling | fires | Kinds(blob);
}  // namespace kinds

// A falling object's ID follows its ID at rest, and the IDs of a colour run closed gate, open gate, key.
constexpr Cell set_falling(Cell resting) { return resting + 1; }
constexpr Cell come_to_rest(Cell falling) { return falling + -1; }
constexpr Cell gate_of(Cell key) { return key + -2; }
constexpr Cell opened(Cell closed) { return closed + 1; }

constexpr Cell facing(Cell species, Direction heading) { return species + grid::index_of(heading); }
constexpr Direction heading_of(Cell creature, Cell species) {
  return static_cast<Direction>(id_of(creature) - id_of(species));
}

}  // namespace gparcade::gems
