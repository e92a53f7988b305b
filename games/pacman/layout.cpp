#include "games/pacman/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "games/pacman/berkeley.hpp"
#include "games/pacman/drawing.hpp"

namespace gparcade::pacman {
namespace {

constexpr std::u32string_view home_letters = U"HJLK";
constexpr std::u32string_view waypoint_letters = U"RPBO";

bool is_one_of(std::u32string_view letters, char32_t character) {
  return letters.find(character) != std::u32string_view::npos;
}
bool is_marker(char32_t character) {
  return character == 'S' || is_one_of(home_letters, character) || is_one_of(waypoint_letters, character);
}
bool is_box_art(char32_t character) { return character >= 0x2500 && character <= 0x259F; }

struct Square {
  Ground ground = Ground::floor;
  Pellet pellet = Pellet::none;
};

std::optional<Square> meaning_of(char32_t character, bool in_box_art) {
  if (is_box_art(character) || is_one_of(U"%►◄", character)) return Square{Ground::wall};
  if (is_one_of(U" SG", character)) return Square{};
  if (is_one_of(U".·", character) || is_one_of(waypoint_letters, character))
    return Square{Ground::floor, Pellet::dot};
  if (is_one_of(U"o●", character)) return Square{Ground::floor, Pellet::energizer};
  if (is_one_of(U"xX", character) || is_one_of(home_letters, character)) return Square{Ground::house};
  switch (character) {
    case '#': return Square{in_box_art ? Ground::slow : Ground::wall};
    case '~': return Square{Ground::slow};
    case '^': return Square{Ground::no_up};
    case '<': return Square{Ground::tunnel};
    case '-': return Square{Ground::door};
    default: return std::nullopt;
  }
}

class Reader {
 public:
  explicit Reader(const TextFile& file) : file_(file), drawing_(read_drawing(file)) {}

  Layout read() {
    layout_.source = file_.text;
    if (is_berkeley(drawing_)) {
      translate_berkeley(file_, drawing_);
      layout_.source = text_of(drawing_.maze);
    }
    layout_.extent = {drawing_.width, static_cast<int>(drawing_.maze.size())};
    read_squares();
    read_markers(drawing_.maze);
    read_markers(drawing_.markers);
    if (markers_['S'].empty()) file_.reject(1, "the maze has no start for Pac-Man; mark one with S");
    layout_.start = markers_['S'].front().at;
    check_tunnels_and_doors();
    reachable_ = layout_.reachable();
    check_floor();
    read_ghosts();
    return std::move(layout_);
  }

 private:
  /// A tile, and the line on which one of the two grids draws it.
  struct Spot {
    Point at;
    int line = 0;
  };

  Spot spot_of(Point at) const { return {at, drawing_.maze[at.y].line}; }
  [[noreturn]] void reject(Spot spot, std::string_view cause) const {
    throw InputError({file_.name, spot.line, spot.at.x + 1}, cause);
  }
  void require_reachable(Spot spot, std::string_view what) const {
    if (!reachable_[layout_.extent.cell_at(spot.at)])
      reject(spot, fmt::format("Pac-Man cannot reach this {}", what));
  }

  void read_squares() {
    const bool in_box_art = std::any_of(drawing_.maze.begin(), drawing_.maze.end(), [](const Row& row) {
      return std::any_of(row.tiles.begin(), row.tiles.end(), is_box_art);
    });
    for (int cell = 0; cell < layout_.extent.cells(); ++cell) {
      const Point at = layout_.extent.point_of(cell);
      const std::u32string& row = drawing_.maze[at.y].tiles;
      const char32_t character = at.x < std::ssize(row) ? row[at.x] : U' ';
      const std::optional<Square> square = meaning_of(character, in_box_art);
      if (!square)
        reject(spot_of(at), fmt::format("unknown character {}; a maze is drawn with spaces and "
                                        "% # . o ~ ^ < - x S G H J L K R P B O, and a comment starts with ;",
                                        described(character)));
      layout_.ground.push_back(square->ground);
      layout_.pellets.push_back(square->pellet);
    }
  }

  void read_markers(const std::vector<Row>& rows) {
    for (int y = 0; y < std::ssize(rows); ++y)
      for (int x = 0; x < std::ssize(rows[y].tiles); ++x)
        if (is_marker(rows[y].tiles[x])) add_marker(rows[y].tiles[x], {{x, y}, rows[y].line});
  }

  void add_marker(char32_t letter, Spot spot) {
    const char name = static_cast<char>(letter);
    const Ground ground = layout_.ground_at(spot.at);
    const bool on_pellet =
        ground == Ground::floor && layout_.pellets[layout_.extent.cell_at(spot.at)] != Pellet::none;
    std::vector<Spot>& spots = markers_[letter];
    if (is_one_of(waypoint_letters, letter)) {
      if (!on_pellet) reject(spot, fmt::format("the waypoint {} must lie on a dot or an energizer", name));
    } else if (!spots.empty()) {
      reject(spot, fmt::format("a second {}; the first is on line {}", name, spots.front().line));
    } else if (letter == 'S') {
      if (ground != Ground::floor || on_pellet) reject(spot, "the start S must lie on empty floor");
    } else if (ground != Ground::house) {
      reject(spot, fmt::format("the home {} must lie on a house tile", name));
    }
    spots.push_back(spot);
  }

  void check_tunnels_and_doors() {
    for (int cell = 0; cell < layout_.extent.cells(); ++cell) {
      const Point at = layout_.extent.point_of(cell);
      if (layout_.ground[cell] == Ground::tunnel) check_tunnel(at);
      if (layout_.ground[cell] != Ground::door) continue;
      const Point above = at + offset_of(Direction::up);
      if (layout_.ground_at(above) < Ground::floor) reject(spot_of(at), "this door has no floor above it");
      exits_.push_back(above);
    }
  }

  void check_tunnel(Point at) const {
    const Point far{layout_.extent.width - 1 - at.x, layout_.extent.height - 1 - at.y};
    const bool at_side = at.x == 0 || far.x == 0;
    const bool at_end = at.y == 0 || far.y == 0;
    if (at_side && at_end) reject(spot_of(at), "a tunnel mouth < cannot lie in a corner");
    if (!at_side && !at_end) reject(spot_of(at), "a tunnel mouth < must lie on the edge of the maze");
    if (layout_.ground_at(at_side ? Point{far.x, at.y} : Point{at.x, far.y}) != Ground::tunnel)
      reject(spot_of(at), "this tunnel mouth has no < straight across the maze, on the opposite edge");
  }

  void check_floor() const {
    bool has_pellet = false;
    for (int cell = 0; cell < layout_.extent.cells(); ++cell) {
      const Point at = layout_.extent.point_of(cell);
      if (reachable_[cell] && layout_.extent.on_edge(at) && layout_.ground[cell] != Ground::tunnel)
        reject(spot_of(at),
               "Pac-Man can reach this floor on the edge; wall it in, or make it a tunnel mouth <");
      if (layout_.pellets[cell] == Pellet::none) continue;
      require_reachable(spot_of(at), "pellet");
      has_pellet = true;
    }
    if (!has_pellet) file_.reject(1, "the maze has no pellet; add a dot . or an energizer o");
  }

  void read_ghosts() {
    for (int y = 0; y < layout_.extent.height; ++y)
      for (int x = 0; x < std::ssize(drawing_.maze[y].tiles); ++x)
        if (drawing_.maze[y].tiles[x] == 'G') add_floor_ghost(spot_of({x, y}));
    if (layout_.haunts.empty())
      for (const GhostName ghost : ghost_names) layout_.haunts.push_back(read_haunt(ghost));
    while (layout_.haunts.size() % squad_size != 0) layout_.haunts.emplace_back();
  }

  void add_floor_ghost(Spot start) {
    if (std::ranges::any_of(home_letters, [&](char32_t home) { return !markers_[home].empty(); }))
      reject(start,
             "ghosts start either on the floor, as G, or in the house, as H J L K; this maze has both");
    if (std::ssize(layout_.haunts) == max_ghosts)
      reject(start, fmt::format("the maze has more than the limit of {} ghosts", max_ghosts));
    if (reachable_[layout_.extent.cell_at(start.at)])
      layout_.haunts.emplace_back(
          Haunt{start.at, start.at, waypoints_of(character_of(static_cast<int>(layout_.haunts.size())))});
    else
      ++layout_.ghosts_walled_off;
  }

  std::vector<Point> waypoints_of(GhostName ghost) {
    std::map<int, Point> in_reading_order;
    for (const Spot& spot : markers_[waypoint_letters[ghost]])
      in_reading_order[layout_.extent.cell_at(spot.at)] = spot.at;
    std::vector<Point> waypoints;
    waypoints.reserve(in_reading_order.size());
    for (const auto& [cell, at] : in_reading_order) waypoints.push_back(at);
    return waypoints;
  }

  std::optional<Haunt> read_haunt(GhostName ghost) {
    if (markers_[home_letters[ghost]].empty()) return std::nullopt;
    const Spot home = markers_[home_letters[ghost]].front();
    if (ghost == inky && !layout_.haunts[blinky])
      reject(home, "Inky (L) aims by Blinky's position, but Blinky has no home H");
    if (exits_.empty()) reject(home, "this ghost has no door - to leave by");
    const auto door_distance = [&](Point exit) {
      return squared_distance(exit + offset_of(Direction::down), home.at);
    };
    Haunt haunt{home.at, *std::min_element(exits_.begin(), exits_.end(), [&](Point a, Point b) {
                  return door_distance(a) < door_distance(b);
                })};
    require_reachable(spot_of(haunt.exit), "exit of the ghost house");
    haunt.waypoints = waypoints_of(ghost);
    return haunt;
  }

  const TextFile& file_;
  Drawing drawing_;
  Layout layout_;
  std::map<char32_t, std::vector<Spot>> markers_;
  std::vector<Point> exits_;  ///< The tile above each door.
  std::vector<bool> reachable_;
};

}  // namespace

Layout read_layout(const TextFile& file) { return Reader(file).read(); }

}  // namespace gparcade::pacman
