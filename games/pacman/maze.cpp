#include "games/pacman/maze.hpp"

#include <algorithm>
#include <climits>

namespace gparcade::pacman {
namespace {

Ways open_ways(const Layout& layout, int cell) {
  Ways open;
  for (const Direction way : grid::directions)
    if (layout.neighbour(cell, way) != grid::no_cell) open.bits |= 1 << index_of(way);
  return open;
}

}  // namespace

Maze::Maze(const TextFile& file) : source(file.text), layout(read_layout(file)) {
  number_tiles();
  start = tile_at(layout.start);
  for (int tile = 1; tile <= tile_count(); ++tile)
    for (const Direction way : grid::directions)
      if (sites_[tile].open.has(way))
        sites_[tile].next[index_of(way)] =
            tiles_[layout.neighbour(layout.extent.cell_at(sites_[tile].at), way)];
  for (int tile = 1; tile <= tile_count(); ++tile)
    for (const Direction way : grid::directions)
      if (sites_[tile].open.has(way)) sites_[tile].corridors[index_of(way)] = follow_corridor(tile, way);
  measure_distances();
  for (const GhostName ghost : ghost_names) beats[ghost] = beat_of(ghost);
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
  junction_mask.resize(in_whole_vectors(junction_count + 1));
  std::fill_n(junction_mask.begin() + 1, junction_count, 1);
}

void Maze::add_site(int cell) {
  tiles_[cell] = static_cast<Tile>(sites_.size());
  sites_.push_back(
      {.at = layout.extent.point_of(cell), .open = open_ways(layout, cell), .ground = layout.ground[cell]});
  pellets.push_back(layout.pellets[cell]);
  if (pellets.back() != Pellet::none) ++pellet_count;
  if (pellets.back() == Pellet::energizer) energizers.push_back(tiles_[cell]);
}

void Maze::measure_distances() {
  row_length_ = in_whole_vectors(sites_.size());
  distances_.assign(row_length_ * row_length_, endless);
  const auto step = [this](int tile, Direction way) {
    return next(tile, way) == nowhere ? grid::no_cell : next(tile, way);
  };
  for (int tile = 1; tile <= tile_count(); ++tile) {
    Distance* row = &distances_[tile * row_length_];
    for (const grid::Reached& to : grid::thread_search().flood(tile_count() + 1, tile, step))
      row[to.cell] = static_cast<Distance>(to.distance);
    sites_[tile].to_junction = *std::min_element(row, row + junction_count + 1);
  }
}

Corridor Maze::follow_corridor(Tile from, Direction way) const {
  Corridor corridor{next(from, way), 1};
  for (; corridor.end != from; ++corridor.length) {  // A maze may be one ring, without a junction.
    const Ways onward = sites_[corridor.end].open.without(opposite(way));
    if (onward.empty() || onward.several()) break;
    way = onward.first();
    corridor.end = next(corridor.end, way);
  }
  return corridor;
}

Beat Maze::beat_of(GhostName ghost) const {
  const std::optional<Haunt>& haunt = layout.haunts[ghost];
  if (!haunt) return {};
  const auto [width, height] = layout.extent;
  const std::array<Point, 4> corners{{{width - 3, -3}, {2, -3}, {width - 1, height}, {0, height}}};
  Beat beat{true, haunt->home, corners[ghost], tile_at(haunt->exit)};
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
