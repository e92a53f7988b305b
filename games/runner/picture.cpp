#include "gp/game/picture.hpp"

#include <fmt/format.h>

#include "games/runner/preview.hpp"
#include "games/runner/runner.hpp"
#include "games/runner/view.hpp"

namespace gparcade::runner {
namespace {

using enum Colour;

enum Group { players = 1, fireballs, trails };

constexpr Sprite ship{
    "###........ .###....... ..wwwwcc... oywwwwcccw. "
    "oylllllllll ..lllllll.. .###....... ###........",
    "██▶"};
constexpr Sprite block{"######## #NNNNNN# #NddddN# #NddddN# #NddddN# #NddddN# #NNNNNN# ########",
                       "▛▀▀▜\n▙▄▄▟"};
constexpr Sprite flame{".rr ror oyo yyo ywo yyo oyo ror .rr", "●", orange};
constexpr Sprite exhaust{"...... RR.R.. ...... rrRR.R ...... RRR.R. ......", ""};
constexpr Sprite beam{"#w#", "┃"};
constexpr Sprite flag{"wNwN NwNw wNwN NwNw", "▀▄", white};
constexpr Sprite star{"#", "·", dark_grey};
/// What counts as the ceiling and the floor.
constexpr Sprite edge = Sprite::plain(dark_red);

void draw_stars(int first_column, int last_column, Picture& picture) {
  for (int column = first_column; column <= last_column; ++column) {
    const auto height = static_cast<float>(column % 101 * (column % 101 + 7) * 37 % (view_height - 20) + 10);
    picture.figures.push_back({star, {picture.tile * column, height, 4, 4}});
  }
}

void draw_thing(const Thing& thing, const State& state, Picture& picture) {
  const Box box{picture.view.x + static_cast<float>(thing.left), static_cast<float>(thing.top),
                static_cast<float>(thing.width), static_cast<float>(thing.height)};
  const auto tile = [&](const Sprite& sprite) {
    const int first = std::max(-thing.left / unit - 1, 0),
              last = std::min(thing.width, view_width - thing.left);
    for (int x = first * unit; x < last; x += unit)
      for (int y = 0; y < thing.height; y += unit)
        picture.figures.push_back(
            {sprite, {box.x + static_cast<float>(x), box.y + static_cast<float>(y), unit, unit}});
  };
  switch (thing.kind) {
    case Thing::Kind::wall: return tile(block.in(state.stage().is_substage ? violet : teal));
    case Thing::Kind::goal: return tile(flag);
    case Thing::Kind::portal: {
      const Colour colour = thing.score(state.score) < state.score ? pink : lime;
      picture.figures.push_back({beam.in(colour), box});
      picture.labels.push_back(
          {fmt::format("{}{}", thing.score.sign, thing.score.operand), box.x + unit, box.middle_y(), colour});
      return;
    }
    case Thing::Kind::fireball:
      picture.figures.push_back({exhaust, {box.x + box.width, box.y, 24, box.height}, Facing::right, trails});
      return picture.figures.push_back({flame, box, Facing::right, fireballs});
    case Thing::Kind::player:
      picture.focus = box;
      return picture.figures.push_back(
          {ship.in(state.status > Status::timed_out ? red : yellow), box, Facing::right, players});
  }
}

/// A map has smaller tiles than the game, and its rows and columns are numbered.
class Map {
 public:
  explicit Map(Picture& picture) : picture_(picture) {
    picture.tile = 26;
    picture.background = black;
  }

  void add(const Sheet& sheet, bool is_substage) {
    const int width = static_cast<int>(sheet.cells[0].size());
    write(sheet.heading, 0, -2, white);
    picture_.figures.push_back({Sprite::plain(night), box(0, 0, width, rows)});
    for (int x = 0; x < width; x += ruler_step) write(std::to_string(x), x, -1, grey);
    for (int row = 0; row < rows; ++row) {
      write(std::to_string(row), -1, row, grey);
      draw_row(sheet.cells[row], row, is_substage ? violet : teal);
      picture_.figures.push_back({flag, box(width, row)});
      write(sheet.notes[row], width + 2, row, light_grey);
    }
    right_ = std::max(right_, box(width + 2, 0).x);
    picture_.view = {0, 0, right_, box(0, rows + 1).y};
    top_ += rows + 3;
  }

 private:
  Box box(int column, int row, int width = 1, int height = 1) const {
    const Box corner = picture_.cell(column + 1, top_ + row);
    return {corner.x, corner.y, corner.width * static_cast<float>(width),
            corner.height * static_cast<float>(height)};
  }

  /// From the left of a cell on. A label is placed by its middle, and a letter is about 0.3 tiles wide.
  void write(const std::string& text, int column, int row, Colour colour) {
    if (text.empty()) return;
    const Box cell = box(column, row);
    const float left = cell.x + 0.3F * cell.width,
                length = 0.3F * cell.width * static_cast<float>(text.size());
    picture_.labels.push_back({text, left + length / 2, cell.y + 0.7F * cell.height, colour});
    right_ = std::max(right_, left + length + cell.width);
  }

  void draw_row(std::string_view cells, int row, Colour of_walls) {
    for (int x = 0, end = 0; x < std::ssize(cells); x = end) {
      end =
          cells[x] == '#' ? static_cast<int>(std::min(cells.find_first_not_of('#', x), cells.size())) : x + 1;
      const Box whole = box(x, row, end - x), narrow{whole.middle_x() - 5, whole.y, 10, whole.height};
      if (cells[x] == '#') picture_.figures.push_back({Sprite::plain(of_walls), whole});
      if (cells[x] == 'O') picture_.figures.push_back({beam.in(lime), narrow});
      if (cells[x] == '*') picture_.figures.push_back({flame, narrow});
      if (cells[x] == '>') picture_.figures.push_back({ship.in(yellow), whole.grown(-2)});
    }
  }

  Picture& picture_;
  int top_ = 2;
  float right_ = 0;
};

void draw_map(const Course& course, Picture& picture) {
  Map map(picture);
  for (const CourseStage* stage : stages_named(course, picture.part))
    map.add(sheet_of(course, *stage), stage->is_substage);
}

}  // namespace

void Runner::draw(const State& state, Picture& picture) const {
  if (picture.whole_level) return draw_map(state.course(), picture);
  picture.tile = unit;
  picture.column_width = unit / 4.0F;
  picture.view = {static_cast<float>(state.scrolled()), 0, view_width, view_height};
  picture.background = state.stage().is_substage ? black : night;
  draw_stars(state.scrolled() / unit, (state.scrolled() + view_width) / unit, picture);
  const auto length = static_cast<float>(state.course().width * unit + view_width);
  for (const float y : {0, lowest_y + player_height - highest_y})
    picture.figures.push_back({edge, {0, y, length, highest_y}});
  for (const Thing& thing : things_in_view(state)) draw_thing(thing, state, picture);

  picture.gauge("Lives", state.status > Status::timed_out ? 0 : 1);
  picture.gauges.push_back({state.stage().is_substage ? "Substage" : "Level", state.stage().id});
  if (state.status == Status::playing) return;
  picture.gauge("Distance", state.distance / unit);
  picture.gauge("Portals", state.portals_entered);
  if (state.status > Status::timed_out) picture.gauges.push_back({"Hit", cause_of_death(state)});
}

void Runner::declare_controls(Controls& controls) const {
  controls = {.ticks_per_second = 1000.0 / tick_milliseconds,
              .steering = Controls::Steering::held,
              .buttons = {{arrow::up, "steer"}, {arrow::down, "steer"}},
              .switches = {{restart_key, "restart the current level"}}};
}

Action Runner::steer(const State& /*state*/, const Pad& pad) const {
  if (pad.holds(arrow::up) == pad.holds(arrow::down)) return stay;
  return pad.holds(arrow::up) ? up : down;
}

bool Runner::tweak(State& state, char /*key*/) const {
  // In the first level, beginning the episode again does the same, and can still be recorded.
  if (state.level == 0) return false;
  restart_level(state);
  return true;
}

}  // namespace gparcade::runner
