#pragma once

#include <cmath>
#include <cstdint>
#include <limits>

#include "games/platformer/rules/tiles.hpp"

// How a body moves through tiles. The game, the look-ahead and the search for what can be reached all move
// bodies with these functions, each through its own Terrain. A Terrain has `size()`, `solid(column)` and
// `floor(column)`, as Tiles does. One that bodies can change also has `coins(column)` and
// `touch(Cell, Probe, bool stopped)`, which hears of each probe that may matter.

namespace gparcade::platformer {

constexpr float half_width = 4;
constexpr float longest_piece = 8;
constexpr int side_probes = 3;

enum class Probe : std::uint8_t { side, head, foot, landing };

template <class Terrain>
concept Touchable = requires(Terrain terrain) { terrain.touch(Cell{}, Probe{}, true); };

namespace motion {

template <class Terrain>
Rows coins(const Terrain& terrain, int column) {
  if constexpr (Touchable<Terrain>) return terrain.coins(column);
  return 0;
}

/// Most moves are through open air, and one test of these rows then saves all their probes.
template <class Terrain>
Rows occupied(const Terrain& terrain, int column) {
  return terrain.floor(column) | coins(terrain, column);
}

template <class Terrain>
[[gnu::always_inline]] inline bool stops(Terrain& terrain, const Body& body, Cell place, Probe probe) {
  const Rows own = place.column == cell(body.x) ? row_bit(cell(body.y)) : 0;
  const Rows probed = row_bit(place.row) & ~own;
  const Rows stopping = probe == Probe::landing ? terrain.floor(place.column) : terrain.solid(place.column);
  const bool stopped = (stopping & probed) != 0;
  if constexpr (Touchable<Terrain>)
    if (probed != 0) terrain.touch(place, probe, stopped);
  return stopped;
}

template <class Terrain>
[[gnu::always_inline]] inline int stopped_ahead(Terrain& terrain, const Body& body, float height,
                                                int column) {
  const int head = cell(body.y - height), waist = cell(body.y - height / 2), feet = cell(body.y);
  if ((occupied(terrain, column) & (row_bit(head) | row_bit(waist) | row_bit(feet))) == 0) return 0;
  int stopped = stops(terrain, body, {column, head}, Probe::side);
  stopped += stops(terrain, body, {column, waist}, Probe::side);
  return stopped + stops(terrain, body, {column, feet}, Probe::side);
}

template <class Terrain>
[[gnu::always_inline]] inline bool stopped_above(Terrain& terrain, const Body& body, float top) {
  const int left = cell(body.x - half_width), right = cell(body.x + half_width), row = cell(top);
  if (((occupied(terrain, left) | occupied(terrain, right)) & row_bit(row)) == 0) return false;
  return stops(terrain, body, {cell(body.x), row}, Probe::head) ||
         stops(terrain, body, {left, row}, Probe::head) || stops(terrain, body, {right, row}, Probe::head);
}

template <class Terrain>
[[gnu::always_inline]] inline bool stopped_below(Terrain& terrain, const Body& body, float bottom) {
  const int left = cell(body.x - half_width), right = cell(body.x + half_width);
  const int row = cell(bottom), under = cell(bottom + 1);
  const Rows probed = row_bit(row) | row_bit(under);
  // The order of the probes matters only to coins.
  if (((coins(terrain, left) | coins(terrain, right)) & probed) == 0) {
    const Rows floor = terrain.floor(left) | terrain.floor(right);
    if ((floor & probed) == 0) return false;
    if ((floor & row_bit(under)) != 0 && under != cell(body.y)) return true;
  }
  return stops(terrain, body, {left, row}, Probe::foot) || stops(terrain, body, {right, row}, Probe::foot) ||
         stops(terrain, body, {left, under}, Probe::landing) ||
         stops(terrain, body, {right, under}, Probe::landing);
}

/// Takes the next piece off a distance that is not negative.
inline float take_piece(float& distance) {
  const float piece = distance < longest_piece ? distance : longest_piece;
  distance -= piece;
  return piece;
}

}  // namespace motion

/// The usual drag on vy. On the ground vy decays to a subnormal that this product leaves unchanged, and
/// processors multiply subnormals slowly.
inline float dragged(float vy) {
  constexpr float settled = 3 * std::numeric_limits<float>::denorm_min();
  return vy == settled ? vy : vy * 0.85F;
}

/// The first pixel of the cell after the one that holds `pixels`.
inline float next_cell_edge(float pixels) {
  return static_cast<float>(static_cast<int>(pixels / tile_size + 1) * tile_size);
}
inline float cell_edge(float pixels) { return static_cast<float>(cell(pixels) * tile_size); }

inline void stop_at_wall(Body& body, float direction) {
  body.x = direction > 0 ? next_cell_edge(body.x + half_width) - half_width - 1
                         : cell_edge(body.x - half_width) + half_width;
  body.vx = 0;
}

/// Returns how many of the side probes stopped the body: 0 if it went all the way.
template <class Terrain>
[[gnu::always_inline]] inline int move_sideways(Body& body, float height, float distance, Terrain& terrain) {
  const float direction = std::copysign(1.0F, distance);
  for (float left = std::abs(distance); left > 0;) {
    const float x = body.x + direction * motion::take_piece(left);
    if (const int stopped = motion::stopped_ahead(terrain, body, height, cell(x + direction * half_width))) {
      stop_at_wall(body, direction);
      return stopped;
    }
    body.x = x;
  }
  return 0;
}

/// Sets `grounded` if the body lands, and returns whether it bumped its head. A landing keeps vy, which is
/// what finds the floor again on the next tick. The player lands with a `lift` of 1, and all others with 0.
template <class Terrain>
[[gnu::always_inline]] inline bool move_vertically(Body& body, float height, float distance, Terrain& terrain,
                                                   float lift = 0) {
  for (float left = -distance; left > 0;) {
    const float y = body.y - motion::take_piece(left);
    if (motion::stopped_above(terrain, body, y - height)) {
      body.y = cell_edge(body.y - height) + height;
      body.vy = 0;
      return true;
    }
    body.y = y;
  }
  for (float left = distance; left > 0;) {
    const float y = body.y + motion::take_piece(left);
    if (motion::stopped_below(terrain, body, y)) {
      body.y = next_cell_edge(body.y - lift) - 1;
      body.grounded = true;
      break;
    }
    body.y = y;
  }
  return false;
}

}  // namespace gparcade::platformer
