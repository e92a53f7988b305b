#include "games/platformer/look/overlays.hpp"

#include <fmt/format.h>

#include "games/platformer/sight/view.hpp"

namespace gparcade::platformer {
namespace {

enum class Grid : std::uint8_t { off, coordinates, tiles, objects };

constexpr std::array grid_names = {"", "coordinates", "tiles", "objects"};
/// In the orders of SeenTile and of Kind.
constexpr std::array tile_marks = {"", "#", "-", "X", "T", "B", "?", "o", "E"};
constexpr std::array object_marks = {"G", "S", "K", "R", "wG", "wK", "wS", "P", "sh", "*", "M", "F", "E"};

/// What a controller observes, in the cells where it observes it.
void draw_grid(const View& view, Grid grid, Picture& picture) {
  const auto box_of = [&](int column, int row) {
    return picture.cell(view.centre().column + column, view.centre().row + row);
  };
  const auto mark = [&](int column, int row, std::string text, Colour colour) {
    const Box box = box_of(column, row);
    if (!text.empty()) picture.labels.push_back({std::move(text), box.middle_x(), box.middle_y(), colour});
  };
  const Box seen = box_of(0, 0).grown(view_radius * tile_size);
  for (int line = 0; line <= 2 * view_radius + 1; ++line) {
    const auto offset = static_cast<float>(line * tile_size);
    picture.figures.push_back({Sprite::plain(Colour::dark_grey), {seen.x + offset, seen.y, 0, seen.height}});
    picture.figures.push_back({Sprite::plain(Colour::dark_grey), {seen.x, seen.y + offset, seen.width, 0}});
  }
  for (int column = -view_radius; column <= view_radius; ++column) {
    for (int row = -view_radius; row <= view_radius; ++row) {
      if (grid == Grid::tiles)
        mark(column, row, tile_marks[static_cast<int>(view.tile(column, row))], Colour::white);
      if (grid == Grid::coordinates && column * row == 0)
        mark(column, row, fmt::format("{:2}", column + row), Colour::white);
    }
  }
  if (grid == Grid::objects)
    for (const SeenObject& object : view.objects())
      mark(object.column, object.row, object_marks[static_cast<int>(object.kind)],
           object.dangerous() ? Colour::pink : Colour::lime);
  picture.gauges.push_back({"Grid", grid_names[static_cast<int>(grid)]});
}

void label_position(const Body& body, float height, Picture& picture) {
  picture.labels.push_back(
      {fmt::format("{:.0f},{:.0f}", body.x, body.y), body.x, body.y - height - 12, Colour::yellow});
}

std::vector<std::string> details_of(const World& world) {
  const Avatar& player = world.player;
  const Kills& kills = world.tally.kills;
  const auto flag = [](const char* name, bool holds) {
    return fmt::format("{:<12}{}", name, holds ? "yes" : "no");
  };
  return {fmt::format("position    {:.2f}, {:.2f}", player.x, player.y),
          fmt::format("cell        {}, {}", player.own_cell().column, player.own_cell().row),
          fmt::format("velocity    {:.2f}, {:.2f}", player.vx, player.vy),
          flag("grounded", player.grounded),
          flag("jump-ready", player.jump_ready),
          flag("shot-ready", player.shot_ready),
          flag("carrying", player.carrying),
          fmt::format("immunity    {}", player.immunity),
          fmt::format("kills       stomp {} fire {} shell {}", kills.by_stomp, kills.by_fireball,
                      kills.by_shell)};
}

}  // namespace

void draw_overlays(const World& world, Picture& picture) {
  if (const auto grid = static_cast<Grid>(picture.presses(grid_key) % std::ssize(grid_names));
      grid != Grid::off)
    draw_grid(View(world), grid, picture);
  if (picture.presses(positions_key) % 2 != 0) {
    for (const Object& object : world.objects) label_position(object, object.height(), picture);
    label_position(world.player, world.player.height(), picture);
  }
  if (picture.presses(details_key) % 2 != 0) picture.details = details_of(world);
}

}  // namespace gparcade::platformer
