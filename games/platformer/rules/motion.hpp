#pragma once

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

/// The first pixel of the cell after the one that holds `pixels`.
template <class Real>
[[gnu::always_inline]] inline Real next_cell_edge(Real pixels) {
  return to_real(to_whole(pixels / float{tile_size} + 1) * tile_size);
}
template <class Real>
[[gnu::always_inline]] inline Real cell_edge(Real pixels) {
  return to_real(cell(pixels) * tile_size);
}

namespace motion {

template <class Terrain, class Column>
[[gnu::always_inline]] inline auto coins(const Terrain& terrain, Column column) {
  if constexpr (Touchable<Terrain>)
    return terrain.coins(column);
  else
    return decltype(terrain.floor(column)){};
}

/// The rows in which a probe may matter.
template <class Terrain, class Column>
[[gnu::always_inline]] inline auto occupied(const Terrain& terrain, Column column) {
  return terrain.floor(column) | coins(terrain, column);
}

template <class Terrain, class Real>
[[gnu::always_inline]] inline Flag<Real> stops(Terrain& terrain, const BasicBody<Real>& body,
                                               Whole<Real> column, Whole<Real> row, Probe probe) {
  const auto own = column == cell(body.x) ? row_bit(cell(body.y)) : 0U;
  const auto probed = row_bit(row) & ~own;
  const auto stopping = probe == Probe::landing ? terrain.floor(column) : terrain.solid(column);
  const Flag<Real> stopped = (stopping & probed) != 0;
  if constexpr (Touchable<Terrain>)
    if (probed != 0) terrain.touch({column, row}, probe, stopped);
  return stopped;
}

template <class Terrain, class Real>
[[gnu::always_inline]] inline Whole<Real> stopped_ahead(Terrain& terrain, const BasicBody<Real>& body,
                                                        Real height, Whole<Real> column) {
  const Whole<Real> head = cell(body.y - height), waist = cell(body.y - height / 2), feet = cell(body.y);
  Whole<Real> stopped = stops(terrain, body, column, head, Probe::side) ? 1 : 0;
  stopped += stops(terrain, body, column, waist, Probe::side) ? 1 : 0;
  return stopped + (stops(terrain, body, column, feet, Probe::side) ? 1 : 0);
}

template <class Terrain, class Real>
[[gnu::always_inline]] inline Flag<Real> stopped_above(Terrain& terrain, const BasicBody<Real>& body,
                                                       Real top) {
  const Whole<Real> left = cell(body.x - half_width), right = cell(body.x + half_width), row = cell(top);
  if (all(((occupied(terrain, left) | occupied(terrain, right)) & row_bit(row)) == 0)) return Flag<Real>{};
  // The middle is in one of the two columns, so it only decides which block is struck.
  if constexpr (Touchable<Terrain>)
    if (stops(terrain, body, cell(body.x), row, Probe::head)) return true;
  return stops(terrain, body, left, row, Probe::head) || stops(terrain, body, right, row, Probe::head);
}

template <class Terrain, class Real>
[[gnu::always_inline]] inline Flag<Real> stopped_below(Terrain& terrain, const BasicBody<Real>& body,
                                                       Real bottom) {
  const Whole<Real> left = cell(body.x - half_width), right = cell(body.x + half_width);
  const Whole<Real> row = cell(bottom), under = cell(bottom + 1);
  const auto probed = row_bit(row) | row_bit(under);
  // The order of the probes matters only to coins.
  if (all(((coins(terrain, left) | coins(terrain, right)) & probed) == 0)) {
    const auto floor = terrain.floor(left) | terrain.floor(right);
    const Flag<Real> lands = (floor & row_bit(under)) != 0 && under != cell(body.y);
    if (all(lands || (floor & probed) == 0)) return lands;
  }
  return stops(terrain, body, left, row, Probe::foot) || stops(terrain, body, right, row, Probe::foot) ||
         stops(terrain, body, left, under, Probe::landing) ||
         stops(terrain, body, right, under, Probe::landing);
}

/// Takes the next piece off a distance that is not negative.
template <class Real>
[[gnu::always_inline]] inline Real take_piece(Real& distance) {
  const Real piece = distance < longest_piece ? distance : longest_piece;
  distance -= piece;
  return piece;
}

/// The usual case of `move_sideways`, without a loop: nothing is near the body's way. False if it is not
/// that.
template <class Terrain, class Real>
[[gnu::always_inline]] inline bool glide_sideways(BasicBody<Real>& body, Real height, Real distance,
                                                  const Terrain& terrain) {
  const Real direction = sign_of(distance), front = direction * half_width;
  Real left = magnitude(distance);
  const Real first = body.x + direction * take_piece(left), last = first + direction * take_piece(left);
  const auto rows =
      row_bit(cell(body.y - height)) | row_bit(cell(body.y - height / 2)) | row_bit(cell(body.y));
  const auto met = (occupied(terrain, cell(first + front)) | occupied(terrain, cell(last + front))) & rows;
  if (any(met != 0 || left > 0)) return false;
  body.x = last;
  return true;
}

/// Likewise for `move_vertically`: nothing is near its way, or it lands at once.
template <class Terrain, class Real>
[[gnu::always_inline]] inline bool glide_vertically(BasicBody<Real>& body, Real height, Real distance,
                                                    const Terrain& terrain, float lift) {
  const Flag<Real> falls = distance > 0;
  const Real direction = sign_of(distance), above_feet = falls ? 0.0F : height;
  Real left = magnitude(distance);
  const Real first = body.y + direction * take_piece(left), second = first + direction * take_piece(left),
             last = second + direction * take_piece(left);
  const auto rows = row_bit(cell(first - above_feet)) | row_bit(cell(second - above_feet)) |
                    row_bit(cell(falls ? last + 1 : last - height));
  const Whole<Real> back = cell(body.x - half_width), front = cell(body.x + half_width),
                    under = cell(first + 1);
  const auto floor = terrain.floor(back) | terrain.floor(front);
  const Flag<Real> lands = falls && (floor & row_bit(under)) != 0 && under != cell(body.y);
  const auto met = ((lands ? 0U : floor) | coins(terrain, back) | coins(terrain, front)) & rows;
  if (any(met != 0 || left > 0)) return false;
  body.y = lands ? next_cell_edge(body.y - lift) - 1 : last;
  body.grounded = body.grounded || lands;
  return true;
}

}  // namespace motion

/// The usual drag on vy. On the ground vy decays to a subnormal that this product leaves unchanged, and
/// processors multiply subnormals slowly.
template <class Real>
[[gnu::always_inline]] inline Real dragged(Real vy) {
  constexpr float settled = 3 * std::numeric_limits<float>::denorm_min();
  if (if_single(vy == settled)) return vy;
  return vy * 0.85F;
}

template <class Real>
[[gnu::always_inline]] inline void stop_at_wall(Flag<Real> where, BasicBody<Real>& body, Real direction) {
  set_where(where, body.x,
            direction > 0 ? next_cell_edge(body.x + half_width) - half_width - 1
                          : cell_edge(body.x - half_width) + half_width);
  set_where(where, body.vx, 0.0F);
}

/// Returns how many of the side probes stopped the body: 0 if it went all the way.
template <class Terrain, class Real>
[[gnu::always_inline]] inline Whole<Real> move_sideways(BasicBody<Real>& body, Real height, Real distance,
                                                        Terrain& terrain) {
  Whole<Real> stops{};
  if (motion::glide_sideways(body, height, distance, terrain)) return stops;
  const Real direction = sign_of(distance);
  for (Real left = magnitude(distance); any(left > 0);) {
    const Flag<Real> moves = left > 0;
    const Real x = body.x + direction * motion::take_piece(left);
    set_where(moves, stops, motion::stopped_ahead(terrain, body, height, cell(x + direction * half_width)));
    if (if_single(stops != 0)) break;
    set_where(stops == 0, body.x, x);
    set_where(stops != 0, left, 0.0F);
  }
  if (any(stops != 0)) stop_at_wall(stops != 0, body, direction);
  return stops;
}

/// Sets `grounded` if the body lands, and returns whether it bumped its head. A landing keeps vy, which is
/// what finds the floor again on the next tick. The player lands with a `lift` of 1, and all others with 0.
template <class Terrain, class Real>
[[gnu::always_inline]] inline Flag<Real> move_vertically(BasicBody<Real>& body, Real height, Real distance,
                                                         Terrain& terrain, float lift = 0) {
  Flag<Real> bumped{}, landed{};
  if (motion::glide_vertically(body, height, distance, terrain, lift)) return bumped;
  // Each lane goes its own way, and stands still while the others go theirs.
  for (Real left = distance < 0 ? -distance : 0.0F; any(left > 0);) {
    const Flag<Real> moves = left > 0;
    const Real y = body.y - motion::take_piece(left);
    bumped = bumped || (moves && motion::stopped_above(terrain, body, y - height));
    if (if_single(bumped)) break;
    set_where(!bumped, body.y, y);
    set_where(bumped, left, 0.0F);
  }
  for (Real left = distance > 0 ? distance : 0.0F; any(left > 0);) {
    const Flag<Real> moves = left > 0;
    const Real y = body.y + motion::take_piece(left);
    landed = landed || (moves && motion::stopped_below(terrain, body, y));
    if (if_single(landed)) break;
    set_where(!landed, body.y, y);
    set_where(landed, left, 0.0F);
  }
  if (any(bumped)) {
    set_where(bumped, body.y, cell_edge(body.y - height) + height);
    set_where(bumped, body.vy, 0.0F);
  }
  if (if_single(!landed)) return bumped;
  set_where(landed, body.y, next_cell_edge(body.y - lift) - 1);
  body.grounded = body.grounded || landed;
  return bumped;
}

}  // namespace gparcade::platformer
