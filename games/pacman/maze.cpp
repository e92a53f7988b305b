#include "games/pacman/maze.hpp"

#include <algorithm>
#include <climits>
#include <numeric>
#include <utility>

namespace gparcade::pacman {
namespace {

Ways open_ways(const Layout& layout, int cell) {
  Ways open;
  for (const Direction way : grid::directions)
    if (layout.neighbour(cell, way) != grid::no_cell) open.bits |= 1 << index_of(way);
  return open;
}

}  // namespace

Maze::Maze(const TextFile& file) : layout(read_layout(file)) {
  number_tiles();
  start = tile_at(layout.start);
  corridors_.resize(sites_.size());
  for (int tile = 1; tile <= tile_count(); ++tile)
    for (const Direction way : grid::directions)
      if (sites_[tile].open.has(way))
        sites_[tile].next[index_of(way)] =
            tiles_[layout.neighbour(layout.extent.cell_at(sites_[tile].at), way)];
  for (int tile = 1; tile <= tile_count(); ++tile)
    for (const Direction way : grid::directions)
      if (sites_[tile].open.has(way) && corridor(tile, way).length == 0) trace_corridors(tile, way);
  measure_distances();
  for (int ghost = 0; ghost < std::ssize(layout.haunts); ++ghost) beats.push_back(beat_of(ghost));
}

void Maze::number_tiles() {
  const std::vector<bool> reachable = layout.reachable();
  tiles_.assign(layout.extent.cells(), nowhere);
  sites_ = {Site{}};
  pellets = {Pellet::none};
  for (int cell = 0; cell < layout.extent.cells(); ++cell)
    if (reachable[cell] && open_ways(layout, cell).count() >= 3) add_site(cell);
  junction_count = tile_count();
  for (int cell = 0; cell < layout.extent.cells(); ++cell)
    if (reachable[cell] && tiles_[cell] == nowhere) add_site(cell);
  pellets.resize(in_whole_vectors(pellets.size()), Pellet::none);
}

void Maze::add_site(int cell) {
  tiles_[cell] = static_cast<Tile>(sites_.size());
  sites_.push_back(
      {.at = layout.extent.point_of(cell), .open = open_ways(layout, cell), .ground = layout.ground[cell]});
  for (Site& site = sites_.back(); const Direction heading : grid::directions) {
    const Ways onward = site.open.without(opposite(heading));
    site.only_way[index_of(heading)] =
        onward.count() == 1 && site.ground != Ground::no_up ? index_of(onward.first()) : no_way;
  }
  pellets.push_back(layout.pellets[cell]);
  if (pellets.back() != Pellet::none) ++pellet_count;
  if (pellets.back() == Pellet::energizer) energizers.push_back(tiles_[cell]);
}

void Maze::measure_distances() {
  row_length_ = in_whole_vectors(sites_.size());
  distances_.assign(row_length_ * row_length_, endless);
  pellets_around_.resize(sites_.size());
  std::vector<bool> is_end(sites_.size());
  for (const auto& from_one_tile : corridors_)
    for (const Corridor& way : from_one_tile) is_end[way.end] = true;

  std::vector<Tile> ends;
  const auto step = [this](int tile, Direction way) {
    return next(tile, way) == nowhere ? grid::no_cell : next(tile, way);
  };
  for (const grid::Reached& at : grid::thread_search().flood(tile_count() + 1, start, step))
    if (is_end[at.cell]) ends.push_back(static_cast<Tile>(at.cell));
  measure_from_ends(ends);
  list_pellets_around(ends);
  for (int tile = 1; tile <= tile_count(); ++tile) {
    if (!is_end[tile]) shorten_paths_from(tile);
    sites_[tile].to_junction = std::ranges::min(std::span(distances_from(tile), junction_count + 1));
  }
}

// Whole rows are improved from their neighbours' until none changes. With the ends in the order of their
// distance from one tile, a few passes in and out are enough.
void Maze::measure_from_ends(std::vector<Tile> ends) {
  std::vector<bool> is_due(sites_.size(), true);
  for (bool changed = true; changed;) {
    changed = false;
    std::ranges::reverse(ends);
    for (const Tile end : ends) {
      if (!is_due[end]) continue;
      is_due[end] = false;
      if (!shorten_paths_from(end)) continue;
      changed = true;
      for (const Corridor& way : corridors_[end]) is_due[way.end] = true;
    }
  }
}

// A path from a tile stays in one of its corridors, or leads through that one's end.
bool Maze::shorten_paths_from(Tile tile) {
  Distance* const row = &distances_[tile * row_length_];
  Distance changes = std::exchange(row[tile], 0);
  for (const Corridor way : corridors_[tile]) {
    if (way.length == 0) continue;
    const Distance* const from_end = distances_from(way.end);
    for (std::size_t to = 0; to < row_length_; ++to) {
      const Distance shorter = std::min<Distance>(row[to], from_end[to] + way.length);
      changes |= shorter ^ row[to];
      row[to] = shorter;
    }
    for (Distance steps = 0; const Tile to : tiles_of(way)) row[to] = std::min(row[to], ++steps);
  }
  return changes != 0;
}

void Maze::trace_corridors(Tile from, Direction way) {
  const int begin = static_cast<int>(routes_.size());
  std::vector<Corridor*> passed;
  Tile tile = from;
  Ways onward;
  do {
    passed.push_back(&corridors_[tile][index_of(way)]);
    tile = next(tile, way);
    routes_.push_back(tile);
    onward = sites_[tile].open.without(opposite(way));
    way = onward.first();
  } while (onward.count() == 1 && tile != from);  // A maze may be one ring, without a junction.
  // From each tile on the way, the corridor is what is left of this one.
  for (int i = 0; i < std::ssize(passed); ++i)
    *passed[i] = {begin + i, tile, static_cast<Distance>(passed.size() - i), onward};
}

void Maze::list_pellets_around(std::span<const Tile> ends) {
  std::vector<Tile> with_pellet;
  for (int tile = 1; tile <= tile_count(); ++tile)
    if (pellets[tile] != Pellet::none) with_pellet.push_back(static_cast<Tile>(tile));
  std::vector<int> places;
  for (const Tile end : ends) {
    const Distance* distances = distances_from(end);
    // A counting sort, since every episode on generated mazes pays for this. The higher tile wins a tie.
    places.assign(std::ranges::max(std::span(distances + 1, tile_count())) + 1, 0);
    for (const Tile tile : with_pellet) ++places[distances[tile]];
    std::partial_sum(places.begin(), places.end(), places.begin());
    std::vector<Tile>& listed = pellets_around_[end] = std::vector<Tile>(pellet_count + 1, nowhere);
    for (const Tile tile : with_pellet) listed[--places[distances[tile]]] = tile;
  }
}

Beat Maze::beat_of(int ghost) const {
  const std::optional<Haunt>& haunt = layout.haunts[ghost];
  if (!haunt) return {};
  const auto [width, height] = layout.extent;
  const std::array<Point, 4> corners{{{width - 3, -3}, {2, -3}, {width - 1, height}, {0, height}}};
  Beat beat{true, haunt->home != haunt->exit, haunt->home, corners[character_of(ghost)],
            tile_at(haunt->exit)};
  for (const Point waypoint : haunt->waypoints) beat.waypoints.push_back(tile_at(waypoint));
  if (beat.waypoints.empty()) {
    const auto gap = [&](Tile tile) {
      return tile == nowhere ? INT_MAX : squared_distance(sites_[tile].at, beat.corner);
    };
    beat.waypoints = {
        *std::min_element(tiles_.begin(), tiles_.end(), [&](Tile a, Tile b) { return gap(a) < gap(b); })};
  }
  return beat;
}

}  // namespace gparcade::pacman
