#include "games/grid/picture.hpp"

#include "games/snake/snake.hpp"

namespace gparcade::snake {
namespace {

using enum Colour;
using grid::Direction;
using grid::Point;

enum Group { heads = 1, tails };

constexpr Sprite wall{"eeeeeeed edddddde edddddde edddddde edddddde edddddde edddddde deeeeeed", "▒",
                      dark_grey};
constexpr Sprite apple{"....Gg.. ...M.... .rrrrrr. rrwrrrrr rrrrrrrr rrrrrrrR .rrrrrR. ..RRRR..", "● ", red};
constexpr Sprite head{"..####.. ####wk#. ######## #######r #######r ######## ####wk#. ..####..",
                      "▲ |◀━|▼ |▶ ", lime};
constexpr Sprite tail{"........ ..gggggg .ggggggg gggigggi gggggigg .ggggggg ..GGGGGG ........",
                      "╹ |╸ |╻ |╺━", green};
constexpr Sprite straight{"........ gggggggg gggggggg gigggigg gggigggi gggggggg GGGGGGGG ........",
                          "┃ |━━|┃ |━━", green};
constexpr Sprite bend_down{"........ ggggg... gggggg.. gigggig. gggiggG. gggggiG. GgggggG. .gggggG.",
                           "|┏━||┓ ", green};
constexpr Sprite bend_up{".gggggG. ggggggG. gggggiG. gigiggG. ggggggG. gggggG.. GGGGG... ........", "|┗━||┛ ",
                         green};

Direction way_to(Point from, Point to) {
  if (to.x != from.x) return to.x < from.x ? Direction::left : Direction::right;
  return to.y < from.y ? Direction::up : Direction::down;
}

/// The piece of body that joins the neighbours in these two directions.
Figure joint(Direction a, Direction b, Box box) {
  if (a == opposite(b)) return {straight, box, index_of(a) % 2 == 0 ? Facing::down : Facing::right};
  const auto joins = [&](Direction way) { return a == way || b == way; };
  return {joins(Direction::up) ? bend_up : bend_down, box,
          joins(Direction::left) ? Facing::right : Facing::left};
}

}  // namespace

void Snake::draw(const State& state, Picture& picture) const {
  const grid::Extent walled{board.width + 2, board.height + 2};
  const auto box_of = [&](Point at) { return picture.cell(at.x + 1, at.y + 1); };
  picture.frame(walled.width, walled.height, box_of(state.position()));
  grid::draw_floor(picture, walled, deep_forest, forest);
  picture.for_cells_in_view(walled.width, walled.height, [&](int x, int y) {
    if (walled.on_edge({x, y})) picture.figures.push_back({wall, picture.cell(x, y)});
  });
  if (state.status() != Status::won) picture.figures.push_back({apple, box_of(state.apple())});

  const std::vector<Point> body = state.body();
  if (body.size() > 1) {
    // One tail stays in its cell, so that no gap opens while the other glides there.
    const Facing facing = grid::facing_of(way_to(body.back(), body[body.size() - 2]));
    picture.figures.push_back({tail, box_of(body.back()), facing});
    picture.figures.push_back({tail, box_of(body.back()), facing, tails});
  }
  for (int i = static_cast<int>(body.size()) - 2; i > 0; --i)
    if (picture.is_near_view(box_of(body[i])))
      picture.figures.push_back(
          joint(way_to(body[i], body[i - 1]), way_to(body[i], body[i + 1]), box_of(body[i])));
  const bool lives = state.status() <= Status::won;
  picture.figures.push_back(
      {head.in(lives ? lime : red), picture.focus, grid::facing_of(state.direction()), heads});

  picture.gauge("Lives", lives ? 1 : 0);
  picture.gauge("Patience", state.patience[0]);
}

void Snake::declare_controls(Controls& controls) const {
  controls.ticks_per_second = 8;
  controls.add_arrows();
}

Action Snake::steer(const State& state, const Pad& pad) const {
  const std::optional<Direction> way = grid::direction_held(pad);
  if (way == left_of(state.direction())) return grid::turn_left;
  return way == right_of(state.direction()) ? grid::turn_right : grid::move_forward;
}

}  // namespace gparcade::snake
