#include "games/grid/flood.hpp"

#include "games/grid/search.hpp"
#include "gp/support/random.hpp"
#include "tests/support/catch.hpp"

namespace gparcade::grid {

TEST_CASE("a flood reaches what a search does, through one-way cells too, and after one that was stopped") {
  const int row_words = GENERATE(1, 3);
  const Extent extent{64 * row_words, 12};
  using Cells = std::vector<std::uint64_t>;
  const auto holds = [](const Cells& set, int cell) { return (set[cell / 64] >> cell % 64 & 1) != 0; };
  Random random(row_words);
  for (int trial = 0; trial < 40; ++trial) {
    std::array<Cells, 3> open;  // Up or down, left, right.
    open.fill(Cells(extent.cells() / 64));
    for (int cell = 0; cell < extent.cells(); ++cell) {
      const bool is_floor = random.chance(0.65);
      for (int way = 0; way < 3 && !extent.on_edge(extent.point_of(cell)); ++way)
        if (is_floor || (way > 0 && random.chance(0.2)))
          open[way][cell / 64] |= std::uint64_t{1} << cell % 64;
    }
    const int start = extent.cell_at({random.between(1, extent.width - 2), random.between(1, 10)});
    const auto flooded = [&](int most_visits) {
      Cells area(open[0].size());
      Flood flood(area, {open[0].data(), open[1].data(), open[2].data(), row_words});
      flood.enter(start / 64, std::uint64_t{1} << start % 64);
      flood.run([&](int /*word*/, std::uint64_t /*cells*/) { return --most_visits == 0; });
      return area;
    };
    flooded(3);

    const auto step = [&](int cell, Direction way) {
      const int to = cell + extent.stride(way);
      return holds(open[way == Direction::left ? 1 : way == Direction::right ? 2 : 0], to) ? to : no_cell;
    };
    Cells expected(open[0].size());
    for (const Reached& at : thread_search().flood(extent.cells(), start, step))
      expected[at.cell / 64] |= std::uint64_t{1} << at.cell % 64;
    REQUIRE(flooded(-1) == expected);
  }
}

}  // namespace gparcade::grid
