#include <algorithm>

#include "games/grid/search.hpp"
#include "gp/support/random.hpp"
#include "tests/support/catch.hpp"

namespace gparcade::grid {
namespace {

struct Field {
  Extent extent;
  std::string cells;

  int operator()(int cell, Direction direction) const {
    const Point to = extent.point_of(cell) + offset_of(direction);
    return extent.contains(to) && cells[extent.cell_at(to)] != '#' ? extent.cell_at(to) : no_cell;
  }
};

constexpr int unreached = 1000;

/// The slow, obvious model: shorten distances until none can change.
std::vector<int> relaxed_distances(const Field& field, int start) {
  std::vector<int> distances(field.cells.size(), unreached);
  distances[start] = 0;
  for (int round = 0; round < field.extent.cells(); ++round)
    for (int cell = 0; cell < field.extent.cells(); ++cell)
      for (const Direction direction : directions)
        if (const int to = field(cell, direction); to != no_cell)
          distances[to] = std::min(distances[to], distances[cell] + 1);
  return distances;
}

TEST_CASE("directions turn and step") {
  CHECK(left_of(Direction::up) == Direction::left);
  CHECK(right_of(Direction::up) == Direction::right);
  CHECK(Extent{7, 5}.stride(Direction::up) == -7);
  for (const Direction direction : directions)
    CHECK(offset_of(direction) + offset_of(opposite(direction)) == Point{});
}

TEST_CASE("a search finds the nearest goal, and breaks ties in the given order") {
  const Field field{{3, 3}, "....#...."};
  const auto is_far_corner = [](const Reached& at) { return at.cell == 8; };
  BreadthFirst search;
  const auto found = search.find(9, 0, field, is_far_corner);
  CHECK(found->distance == 4);
  CHECK(found->first_step == Direction::down);
  const std::array clockwise{Direction::up, Direction::right, Direction::down, Direction::left};
  CHECK(search.find(9, 0, field, is_far_corner, clockwise)->first_step == Direction::right);
  CHECK(search.find(9, 8, field, is_far_corner)->distance == 0);
  CHECK_FALSE(search.find(9, 0, field, [](const Reached& at) { return at.cell == 4; }));
}

TEST_CASE("one search object floods fields of many sizes as the slow model does") {
  Random random(1);
  for (int trial = 0; trial < 40; ++trial) {
    Field field{{random.between(1, 9), random.between(1, 9)}, ""};
    for (int cell = 0; cell < field.extent.cells(); ++cell) field.cells += random.chance(0.3) ? '#' : '.';
    const int start = random.below(field.cells.size());
    std::vector<int> distances(field.cells.size(), unreached);
    for (const Reached& at : thread_search().flood(field.extent.cells(), start, field))
      distances[at.cell] = at.distance;
    CHECK(distances == relaxed_distances(field, start));
  }
}

}  // namespace
}  // namespace gparcade::grid
