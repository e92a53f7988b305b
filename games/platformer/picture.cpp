#include "games/platformer/look/overlays.hpp"
#include "games/platformer/look/sprites.hpp"
#include "games/platformer/platformer.hpp"

namespace gparcade::platformer {
namespace {

constexpr char freeze_key = 'o';
constexpr char fly_key = 'f';

/// Each kind of object has a group of its own, from `first_kind` on.
enum Group { players = 1, wings, first_kind };

Figure tile_figure(const Tiles& tiles, Cell place, Box box) {
  const Tile tile = tiles.at(place), above = tiles.at({place.column, place.row - 1});
  if (is_brick(tile)) return {sprite::brick, box};
  if (is_question(tile)) return {sprite::question, box};
  switch (tile) {
    case Tile::ledge: return {sprite::ledge, box};
    case Tile::stone: return {sprite::stone, box};
    case Tile::spent: return {sprite::spent, box};
    case Tile::coin: return {sprite::coin, box};
    case Tile::exit: return {sprite::door, box};
    case Tile::tube: {
      const bool is_right_half = tiles.at({place.column - 1, place.row}) == Tile::tube;
      return {above == Tile::tube ? sprite::tube : sprite::tube_rim, box,
              is_right_half ? Facing::left : Facing::right};
    }
    default: return {above == Tile::ground || above == Tile::hollow ? sprite::earth : sprite::grass, box};
  }
}

Sprite sprite_of(Kind kind) {
  if (is_spiky(kind)) return sprite::hedgehog;
  if (is_koopa(kind)) return sprite::snail.in(kind == Kind::red_koopa ? Colour::red : Colour::dark_green);
  switch (kind) {
    case Kind::piranha: return sprite::biter;
    case Kind::shell: return sprite::shell;
    case Kind::fireball: return sprite::fireball;
    case Kind::mushroom: return sprite::mushroom;
    case Kind::flower: return sprite::flower;
    case Kind::goal: return sprite::balloon;
    default: return sprite::blob;
  }
}

/// The sprite at its own size, with its feet where the body's are.
Figure standing(const Sprite& look, const Body& body, int group) {
  const float width = sprite::pixel * static_cast<float>(look.columns());
  const float height = sprite::pixel * static_cast<float>(look.rows());
  return {look,
          {body.x - width / 2, body.y + 1 - height, width, height},
          body.facing < 0 ? Facing::left : Facing::right,
          group};
}

void draw_object(const Object& object, Picture& picture) {
  const Figure figure = standing(sprite_of(object.kind), object, first_kind + static_cast<int>(object.kind));
  picture.figures.push_back(figure);
  if (!object.has_wings) return;
  picture.figures.push_back(
      {sprite::wing, {object.x - 5 - 8 * object.facing, object.y - 20, 10, 8}, figure.facing, wings});
}

Figure player_figure(const World& world) {
  constexpr std::array colours = {Colour::blue, Colour::blue, Colour::red};
  const Avatar& player = world.player;
  const bool strides = !player.grounded || (player.vx != 0 && cell(player.x) % 2 != 0);
  const Sprite look = player.height() > 12 ? (strides ? sprite::large_striding : sprite::large_player)
                                           : (strides ? sprite::small_striding : sprite::small_player);
  const bool flashes = world.player_dead() || player.immunity % 4 >= 2;
  return standing(look.in(flashes ? Colour::light_grey : colours[static_cast<int>(player.mode)]), player,
                  players);
}

void draw_backdrop(Size level, Picture& picture) {
  constexpr float spacing = 224, slope_width = 96, slope_height = 68;
  const float horizon = level.height() - 56, level_width = std::max(level.width(), screen_width);
  picture.figures.push_back(
      {Sprite::plain(Colour::haze), {0, horizon, level_width, level.height() - horizon}});
  for (int i = 0; spacing * i < level_width; ++i) {
    const float peak = spacing * i + 16.0F * (i * 3 % 7) + 64, top = horizon - slope_height + 12.0F * (i % 3);
    for (const Figure& figure :
         {Figure{sprite::mountain, {peak - slope_width, top, slope_width, slope_height}},
          Figure{sprite::mountain, {peak, top, slope_width, slope_height}, Facing::left},
          Figure{sprite::cloud, {peak + 64, 16.0F + 14.0F * (i * 3 % 5), 48, 20}}})
      if (picture.is_near_view(figure.box)) picture.figures.push_back(figure);
  }
}

}  // namespace

void Platformer::draw(const State& state, Picture& picture) const {
  const Size size = state.tiles.size();
  const Figure player = player_figure(state);
  picture.focus = player.box;
  picture.view = {picture.whole_level ? 0 : state.camera(), 0,
                  picture.whole_level ? size.width() : screen_width, size.height()};
  picture.background = Colour::sky;
  draw_backdrop(size, picture);
  // A piranha comes out of its tube.
  for (const Object& object : state.objects)
    if (object.kind == Kind::piranha) draw_object(object, picture);
  picture.for_cells_in_view(size.columns, size.rows, [&](int column, int row) {
    if (state.tiles.at({column, row}) != Tile::air)
      picture.figures.push_back(tile_figure(state.tiles, {column, row}, picture.cell(column, row)));
  });
  for (const Object& object : state.objects)
    if (object.kind != Kind::piranha) draw_object(object, picture);
  if (picture.whole_level) {
    size.for_each_cell([&](Cell place) {
      const Box box = picture.cell(place.column, place.row);
      if (const std::optional<Kind> kind = state.level->spawns.at(place))
        draw_object({{.x = box.middle_x(), .y = box.y + 15, .facing = -1}, *kind, is_winged(*kind)}, picture);
    });
  }
  picture.figures.push_back(player);

  picture.gauge("Time", state.time_left());
  picture.gauge("Lives", state.player_dead() ? 0 : static_cast<int>(state.player.mode) + 1);
  picture.gauge("Coins", state.tally.coins);
  if (state.levels->size() > 1) picture.gauge("Level", state.level_index + 1);
  if (state.creatures_frozen) picture.gauges.push_back({"Frozen", "on"});
  if (state.flying) picture.gauges.push_back({"Flying", "on"});
  draw_overlays(state, picture);
}

void Platformer::declare_controls(Controls& controls) const {
  constexpr int ticks_of_a_full_jump = 8;
  controls = {.ticks_per_second = 24,
              .steering = Controls::Steering::held,
              .buttons = {{arrow::left, "run"},
                          {arrow::right, "run"},
                          {arrow::down, "duck"},
                          {'a', "jump", ticks_of_a_full_jump},
                          {'s', "sprint and shoot"}},
              .switches = {{grid_key, "grid: coordinates, tiles, objects"},
                           {positions_key, "objects' positions"},
                           {details_key, "the player's details"},
                           {freeze_key, "freeze creatures"},
                           {fly_key, "fly: a climbs, down descends"}}};
}

Action Platformer::steer(const State& /*state*/, const Pad& pad) const {
  return when(pad.holds(arrow::left), key::left) | when(pad.holds(arrow::right), key::right) |
         when(pad.holds(arrow::down), key::down) | when(pad.holds('a'), key::jump) |
         when(pad.holds('s'), key::sprint);
}

bool Platformer::tweak(State& state, char pressed) const {
  if (pressed != freeze_key && pressed != fly_key) return false;
  bool& aid = pressed == fly_key ? state.flying : state.creatures_frozen;
  aid = !aid;
  return true;
}

}  // namespace gparcade::platformer
