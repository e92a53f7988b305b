#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <set>

#include "games/pacman/generator.hpp"
#include "tests/games/pacman/fixtures.hpp"

namespace gparcade::pacman {
namespace {

std::string fault_of(const std::string& text) {
  return test::rejection([&] { read_layout({"maze.txt", text}); });
}

std::string yard_with(Point at, char tile) {
  std::string text = yard;
  text[at.y * 16 + at.x] = tile;
  return text;
}

/// The yard, and from line 12 a markers grid with one marker.
std::string yard_marked(Point at, char marker, const std::string& maze = yard) {
  std::string text = maze + "markers\n";
  for (int y = 0; y < 10; ++y) text += y == at.y ? std::string(at.x, '?') + marker + '\n' : "p\n";
  return text;
}

void check_same(const std::string& text, const std::string& clean) {
  const Layout a = read_layout({"a", text});
  const Layout b = read_layout({"b", clean});
  CHECK(a.ground == b.ground);
  CHECK(a.pellets == b.pellets);
  CHECK(a.start == b.start);
}

TEST_CASE("a faulty maze is refused with its line, column and cause") {
  const auto [text, fault] = GENERATE(table<std::string, std::string>({
      {yard_with({2, 1}, '?'), "maze.txt:2:3: unknown character"},
      {yard_with({2, 1}, '\xB7'), "maze.txt:2: this is not UTF-8"},
      {yard_with({7, 7}, ' '), "maze.txt:1: the maze has no start"},
      {yard_with({9, 7}, 'S'), "maze.txt:8:10: a second S"},
      {yard_with({7, 5}, 'J'), "maze.txt:6:8: a second J"},
      {yard_with({5, 5}, 'x'), "maze.txt:6:10: Inky"},
      {yard_with({7, 4}, '%'), "maze.txt:6:6: this ghost has no door"},
      {yard_with({7, 6}, '-'), "maze.txt:7:8: this door has no floor above"},
      {yard_with({2, 1}, '<'), "maze.txt:2:3: a tunnel mouth < must lie on the edge"},
      {yard_with({0, 0}, '<'), "maze.txt:1:1: a tunnel mouth < cannot lie in a corner"},
      {yard_with({0, 5}, '%'), "maze.txt:6:15: this tunnel mouth has no <"},
      {yard_with({7, 9}, ' '), "maze.txt:10:8: Pac-Man can reach this floor on the edge"},
      {yard_with({3, 5}, '.'), "maze.txt:6:4: Pac-Man cannot reach this pellet"},
      {yard_marked({4, 3}, 'R'), "maze.txt:15:5: the waypoint R must lie on a dot"},
      {yard_marked({40, 3}, 'B'), "maze.txt:15:41: the waypoint B must lie on a dot"},
      {yard_marked({1, 1}, 'S', yard_with({7, 7}, ' ')),
       "maze.txt:13:2: the start S must lie on empty floor"},
      {yard_marked({4, 3}, 'K', yard_with({8, 5}, 'x')), "maze.txt:15:5: the home K must lie on a house"},
      {std::string(yard) + "markers\n.\n", "maze.txt:11: the markers grid has 1 rows, but the maze has 10"},
      {"%%%%%\n%S.% \n%%%-%\n%%%H%\n%%%%%\n", "maze.txt:3:4: this door has no floor above"},
      {"%%%%%%\n%S.% %\n%%%%-%\n%%%%H%\n%%%%%%\n", "maze.txt:2:5: Pac-Man cannot reach this exit"},
      {"%%%%%\n%S  %\n%%%%%\n%%%%%\n%%%%%\n", "maze.txt:1: the maze has no pellet"},
      {"%%%%%\n%S..%\n", "maze.txt:1: the maze is 5 x 2"},
      {"", "maze.txt:1: the maze is 0 x 0"},
      {yard + std::string(129, '%'), "maze.txt:11:129: the maze is wider than the limit of 128"},
      {boost::replace_all_copy(std::string(200, '\n'), "\n", "%%%%%\n"), "maze.txt:129: the maze is higher"},
      {std::string(2 << 20, '\n'), "maze.txt:1: the file is larger"},
  }));
  CHECK_THAT(fault_of(text), test::contains(fault));
}

TEST_CASE("a maze reads the same however it is typed") {
  const auto replaced = [](const char* from, const char* to) {
    return boost::replace_all_copy(std::string(yard), from, to);
  };
  for (const auto line_end : {"\r\n", "\r", "\r\r\n"}) check_same(replaced("\n", line_end), yard);
  check_same(replaced("\n", "  \n\n  ; a note\n"), yard);
  check_same(replaced("%", "#"), yard);
  check_same(replaced(".", "·"), yard);
  check_same(replaced("o", "●"), yard);
  check_same(boost::replace_all_copy(replaced("%", "█"), "~", "#"), yard);
  check_same(boost::replace_all_copy(yard_marked({7, 7}, 'S', yard_with({7, 7}, ' ')), "markers", "Markers "),
             yard);
}

TEST_CASE("a waypoint of the markers grid may lie on an energizer, and keeps its place in reading order") {
  const Layout layout = read_layout({"maze.txt", yard_marked({1, 7}, 'P')});
  CHECK(layout.haunts[pinky]->waypoints == std::vector<Point>{{1, 1}, {1, 7}});
  CHECK(layout.pellets[layout.extent.cell_at({1, 7})] == Pellet::energizer);
  CHECK(read_layout({"maze.txt", yard_marked({2, 1}, 'R')}).haunts[blinky]->waypoints.front() == Point{2, 1});
}

TEST_CASE("distances go through tunnels, either way across the maze") {
  const Maze sideways({"maze.txt", yard});
  CHECK(sideways.distance(sideways.tile_at({1, 3}), sideways.tile_at({13, 3})) == 7);
  const Maze ring({"maze.txt", "%%<%%\n%%.%%\n%% %%\n%%S%%\n%%<%%\n"});
  CHECK(ring.distance(ring.start, ring.tile_at({2, 0})) == 2);
  CHECK(ring.junction_count == 0);
  CHECK(ring.tiles_of(ring.corridor(ring.start, up)).front() == ring.tile_at({2, 2}));
}

TEST_CASE("every distance is that of a plain search, and pellets are listed nearest first") {
  const auto [name, text] = GENERATE(table<std::string, std::string>({
      {"yard", yard},
      {"ring", "%%%%%\n%S..%\n%.%.%\n%...%\n%%%%%\n"},
      {"loop on a stalk", "%%%%%%%\n%S....%\n%%%.%.%\n%%%...%\n%%%%%%%\n"},
      {"generated", generate_maze(3, {24, 21}).text},
  }));
  const Maze maze({name, text});
  const Layout& layout = maze.layout;
  int wrong = 0;
  for (int from = 1; from <= maze.tile_count(); ++from) {
    const auto step = [&](int cell, Direction way) { return layout.neighbour(cell, way); };
    for (const grid::Reached& to :
         grid::thread_search().flood(layout.extent.cells(), layout.extent.cell_at(maze[from].at), step))
      wrong += maze.distance(from, maze.tile_at(layout.extent.point_of(to.cell))) != to.distance ? 1 : 0;

    const Tile end = maze.corridor(from, maze[from].open.first()).end;
    const std::span<const Tile> listed(maze.pellets_around(end), maze.pellet_count);
    wrong += std::ranges::is_sorted(listed, {}, [&](Tile tile) { return maze.distance(end, tile); }) ? 0 : 1;
    wrong += std::ranges::count(listed, nowhere);
  }
  INFO(name);
  CHECK(wrong == 0);
}

TEST_CASE("all 13 shipped mazes load") {
  const std::vector<std::string> names = shipped_level_names("pacman");
  CHECK(names.size() == 13);
  for (const std::string& name : names)
    CHECK(test::game_with<PacMan>({{"level", name}}).start(0).pellets_left > 60);
}

TEST_CASE("the 13 public maps read as they are", "[reference]") {
  const auto folder = test::reference_data("pacman");
  if (!folder) return;
  for (int number = 0; number < 13; ++number) {
    const Maze maze(read_text_file(*folder / fmt::format("map{:02}.txt", number)));
    CHECK(maze.layout.extent.width == (number < 5 ? 28 : 54));
    CHECK(maze.layout.extent.height == (number < 5 ? 31 : 30));
    CHECK(std::ranges::all_of(maze.beats, &Beat::present));
  }
  const auto classic = test::game_with<PacMan>({{"level", *folder / "map00.txt"}});
  CHECK(classic.describe_level(0) == "28 x 31; reachable tiles: 300, dots: 240, energizers: 4, ghosts: 4");
  const State state = classic.start(0);
  CHECK(state.point_of(state.pac_man) == Point{14, 17});
  CHECK(state.point_of(blinky) == Point{13, 11});
}

TEST_CASE("generated mazes are valid, mirrored, free of dead ends, and follow from the seed") {
  Random random(1);
  std::set<std::string> seen;
  for (Seed seed = 0; seed < 60; ++seed) {
    const grid::Extent size{random.between(min_generated_side, max_generated_side),
                            random.between(min_generated_side, max_generated_side)};
    const Maze maze(generate_maze(seed, size));
    CAPTURE(maze.layout.source);
    CHECK(maze.layout.source == generate_maze(seed, size).text);
    CHECK(maze.layout.extent.width == size.width / 6 * 6);
    CHECK(maze.energizers.size() == 4);
    int faults = 0;
    for (int tile = 1; tile <= maze.tile_count(); ++tile) {
      const Point at = maze[tile].at;
      if (!maze[tile].open.several() || maze.tile_at({maze.layout.extent.width - 1 - at.x, at.y}) == nowhere)
        ++faults;
    }
    CHECK(faults == 0);
    seen.insert(test::game_with<PacMan>({{"level", "generated"}}).level_source(seed));
  }
  CHECK(seen.size() == 60);
}

}  // namespace
}  // namespace gparcade::pacman
