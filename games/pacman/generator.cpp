#include "games/pacman/generator.hpp"

#include <algorithm>
#include <vector>

#include "games/grid/search.hpp"

// The maze starts as a full lattice of corridors. Passages between its crossings are then walled up in random
// order, which joins the blocks between them into larger pieces of wall.

namespace gparcade::pacman {
namespace {

using grid::Direction;
using grid::Point;

constexpr int spacing = 3;
constexpr char wall = '%';

constexpr std::array<std::string_view, 7> house{"          ",  //
                                                " %%%--%%% ",  //
                                                " %xxHJxx% ",  //
                                                " %xxKLxx% ",  //
                                                " %xxxxxx% ",  //
                                                " %%%%%%%% ",  //
                                                "    S     "};

class Generator {
 public:
  Generator(Seed seed, grid::Extent size)
      : random_(seed, Purpose::level),
        lattice_{size.width / (2 * spacing) * 2, size.height / spacing},
        extent_{lattice_.width * spacing, lattice_.height * spacing},
        cells_(extent_.cells(), wall),
        is_inner_(extent_.cells()) {
    for (int y = 1; y < extent_.height - 1; ++y)
      std::fill_n(&is_inner_[extent_.cell_at({1, y})], extent_.width - 2, 1);
  }

  std::string generate() {
    draw_lattice();
    draw_house();
    std::vector<Passage> passages = left_passages();
    random_.shuffle(passages);
    for (const Passage& passage : passages) try_to_wall_up(passage);
    dig_tunnels();
    place_energizers_and_waypoints();
    std::string text;
    for (int y = 0; y < extent_.height; ++y) text += cells_.substr(y * extent_.width, extent_.width) + '\n';
    return text;
  }

 private:
  /// The two tiles between a crossing and the next.
  struct Passage {
    Point from;
    Direction way;

    Point along(int steps) const { return from + steps * offset_of(way); }
  };

  static Point crossing(int column, int row) { return {1 + spacing * column, 1 + spacing * row}; }
  Point mirrored(Point at) const { return {extent_.width - 1 - at.x, at.y}; }
  char& operator[](Point at) { return cells_[extent_.cell_at(at)]; }
  void draw_pair(Point at, char tile) { (*this)[at] = (*this)[mirrored(at)] = tile; }

  void draw_lattice() {
    for (int y = 1; y < extent_.height - 1; ++y)
      for (int x = 1; x < extent_.width - 1; ++x)
        if (x % spacing == 1 || y % spacing == 1) (*this)[{x, y}] = '.';
  }

  void draw_house() {
    const Point corner = crossing(lattice_.width / 2 - 2, (lattice_.height - 3) / 2);
    for (int y = 0; y < std::ssize(house); ++y) std::ranges::copy(house[y], &(*this)[corner + Point{0, y}]);
    draw_pair(corner + Point{spacing, 0}, '^');
  }

  void dig_tunnels() {
    for (int count = random_.between(1, 2); count > 0; --count) {
      const Point inside = crossing(0, random_.between(2, lattice_.height - 3));
      draw_pair(inside, '~');
      draw_pair({0, inside.y}, '<');
    }
  }

  std::vector<Passage> left_passages() const {
    std::vector<Passage> passages;
    for (int row = 0; row < lattice_.height; ++row) {
      for (int column = 0; column < lattice_.width / 2; ++column) {
        passages.push_back({crossing(column, row), Direction::right});
        if (row > 0) passages.push_back({crossing(column, row), Direction::up});
      }
    }
    return passages;
  }

  /// Whether an inner cell that is joined to `start`, and like it wall or not wall, is a goal.
  template <class Goal>
  bool leads_to(Point start, Goal is_goal) {
    const bool of_wall = (*this)[start] == wall;
    const auto step = [&](int cell, Direction way) {
      const int to = cell + extent_.stride(way);
      return is_inner_[to] != 0 && (cells_[to] == wall) == of_wall ? to : grid::no_cell;
    };
    return grid::thread_search().find(extent_.cells(), extent_.cell_at(start), step, is_goal).has_value();
  }

  bool is_junction(Point at) {
    return std::ranges::count_if(grid::directions,
                                 [&](Direction way) { return (*this)[at + offset_of(way)] != wall; }) >= 3;
  }

  void try_to_wall_up(const Passage& passage) {
    // Five blocks and the passages between them. Larger pieces make corridors that are too long to escape.
    constexpr int largest_piece = 28;
    if ((*this)[passage.along(1)] != '.') return;
    if (!is_junction(passage.from) || !is_junction(passage.along(spacing))) return;
    const std::string before = cells_;

    draw_pair(passage.along(1), wall);
    draw_pair(passage.along(2), wall);
    int piece = 0;
    const auto is_one_too_many = [&](const grid::Reached&) { return ++piece > largest_piece; };
    // The maze is its own mirror image, so a way round this passage is also one round its twin.
    const auto is_far_end = [&](const grid::Reached& at) {
      return at.cell == extent_.cell_at(passage.along(spacing));
    };
    if (leads_to(passage.along(1), is_one_too_many) || !leads_to(passage.from, is_far_end)) cells_ = before;
  }

  void place_energizers_and_waypoints() {
    const int last_row = lattice_.height - 1;
    draw_pair(crossing(0, 1), 'o');
    draw_pair(crossing(0, last_row - 1), 'o');
    for (const int column : {0, random_.between(2, lattice_.width / 2 - 1)}) {
      const Point top = crossing(column, 0);
      const Point bottom = crossing(column, last_row);
      (*this)[top] = 'P';
      (*this)[mirrored(top)] = 'R';
      (*this)[bottom] = 'O';
      (*this)[mirrored(bottom)] = 'B';
    }
  }

  Random random_;
  grid::Extent lattice_;
  grid::Extent extent_;
  std::string cells_;
  std::vector<char> is_inner_;
};

}  // namespace

TextFile generate_maze(Seed seed, grid::Extent size) {
  return {"generated", Generator(seed, size).generate()};
}

}  // namespace gparcade::pacman
