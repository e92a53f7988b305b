#include "games/grid/picture.hpp"

#include "games/pacman/pacman.hpp"

namespace gparcade::pacman {
namespace {

using enum Colour;

/// Each ghost has a group of its own, from `first_ghost` on.
enum Group { player = 1, first_ghost };

constexpr Sprite wall{"", "█", dark_blue};
constexpr Sprite door{". . . p p . . .", "─", pink};
constexpr Sprite dot{"........ ........ ........ ...tt... ...tt... ........ ........ ........", "· ", tan};
constexpr Sprite energizer{"........ ..tttt.. .twtttt. .tttttt. .tttttt. .tttttt. ..tttt.. ........", "● ",
                           tan};
constexpr Sprite fruit{"...gG... ..g.G... .rrrrrr. rrwrrrrr rrrrryrr .ryrrrr. ..rrrr.. ...rr...", "♥ ", red};
constexpr Sprite biting{
    "...yyyy... .yyyyyyyy. .yyyykyyy. yyyyyyyy.. yyyyy..... "
    "yyyyy..... yyyyyyyy.. .yyyyyyyy. .yyyyyyyy. ...yyyy...",
    "\\/|>:|/\\|:<", black, yellow};
constexpr Sprite chewing{
    "...yyyy... .yyyyyyyy. .yyyykyyy. yyyyyyyyyy yyyyyyyyyy "
    "yyyyyy.... yyyyyyyyyy .yyyyyyyy. .yyyyyyyy. ...yyyy...",
    "··|-:|··|:-", black, yellow};
constexpr Sprite ghost{
    "...####... ..######.. .########. .##ww#ww#. .##wB#wB#. "
    "########## ########## ########## #.##.##.## ...#..#..#",
    "▟▙"};
constexpr Sprite frightened{
    "...####... ..######.. .########. .#tt##tt#. .########. "
    "####tt#### ###t##t### ########## #.##.##.## ...#..#..#",
    "░░"};
constexpr std::array ghost_colours{red, pink, cyan, orange};

/// A wall's outline is what shows of a wider passage under a narrower one.
void draw_maze(const Layout& layout, Picture& picture) {
  std::vector<Box> passages;
  picture.figures.push_back(
      {Sprite::plain(dark_blue),
       {0, 0, picture.tile * layout.extent.width, picture.tile * layout.extent.height}});
  picture.for_cells_in_view(layout.extent.width, layout.extent.height, [&](int x, int y) {
    const Box box = picture.cell(x, y);
    if (layout.ground_at({x, y}) == Ground::wall)
      picture.figures.push_back({wall, box});
    else if (!passages.empty() && passages.back().x == box.x &&
             passages.back().y + passages.back().height == box.y)
      passages.back().height += box.height;
    else
      passages.push_back(box);
  });
  for (const Box& passage : passages) picture.figures.push_back({Sprite::plain(blue), passage.grown(6)});
  for (const Box& passage : passages) picture.figures.push_back({Sprite::plain(black), passage.grown(4)});
}

void draw_contents(const State& state, Picture& picture) {
  const Maze& maze = *state.maze;
  picture.for_cells_in_view(maze.layout.extent.width, maze.layout.extent.height, [&](int x, int y) {
    const Tile tile = maze.tile_at({x, y});
    if (maze.layout.ground_at({x, y}) == Ground::door) picture.figures.push_back({door, picture.cell(x, y)});
    if (tile != nowhere && state.pellets[tile] != Pellet::none)
      picture.figures.push_back({state.pellets[tile] == Pellet::dot ? dot : energizer, picture.cell(x, y)});
    if (tile == maze.start && state.fruit_ticks > 0) picture.figures.push_back({fruit, picture.cell(x, y)});
  });
}

void draw_ghosts(const State& state, Picture& picture) {
  const bool fright_is_ending =
      state.fright_ticks < state.tuning.fright_ticks / 3 && state.fright_ticks % 4 < 2;
  for (int number = 0; number < state.ghost_count(); ++number) {
    const Ghost& mover = state.ghosts[number];
    if (!mover.in_maze() && !state.maze->beats[number].has_house) continue;
    const Point at = state.point_of(number);
    picture.figures.push_back({mover.frightened ? frightened.in(fright_is_ending ? light_grey : violet)
                                                : ghost.in(ghost_colours[character_of(number)]),
                               picture.cell(at.x, at.y).grown(2),
                               mover.heading == Direction::left ? Facing::left : Facing::right,
                               first_ghost + number});
  }
}

}  // namespace

void PacMan::draw(const State& state, Picture& picture) const {
  const Layout& layout = state.maze->layout;
  const Point at = state.point_of(state.pac_man);
  picture.frame(layout.extent.width, layout.extent.height, picture.cell(at.x, at.y));
  draw_maze(layout, picture);
  draw_contents(state, picture);
  draw_ghosts(state, picture);
  picture.figures.push_back({(at.x + at.y) % 2 == 0 ? biting : chewing, picture.focus.grown(2),
                             grid::facing_of(state.pac_man.heading), player});
  picture.gauge("Lives", state.lives);
  if (state.arcade()) picture.gauge("Level", state.level);
}

void PacMan::declare_controls(Controls& controls) const {
  controls.ticks_per_second = preset_ == Preset::arcade ? 10 : 1 / 0.6;
  controls.steering = Controls::Steering::sticky;
  controls.add_arrows();
}

Action PacMan::steer(const State& /*state*/, const Pad& pad) const {
  const std::optional<Direction> way = grid::direction_held(pad);
  return way ? go(*way) : keep_heading;
}

}  // namespace gparcade::pacman
