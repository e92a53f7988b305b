#include "games/grid/picture.hpp"

#include "games/ant/ant.hpp"

namespace gparcade::ant {
namespace {

using enum Colour;

constexpr Sprite leaf{"........ ....iii. ..iiigi. .iiigii. .iigiig. .igiig.. .Ggg.... ........", "■ ", lime};
constexpr Sprite crumb{"........ ........ ........ ...ee... ...ee... ........ ........ ........", "· ", grey};
constexpr Sprite walker{
    "..t..t.t.. ...t.tt..t .oo.tt..t. oooo.o.ok. oyooooooo. "
    "ooooooooo. oooo.o.ok. .oo.tt..t. ...t.tt..t ..t..t.t..",
    "▲ |◀ |▼ |▶ ", orange};

}  // namespace

void Ant::draw(const State& state, Picture& picture) const {
  const grid::Extent extent = state.extent;
  picture.frame(extent.width, extent.height, picture.cell(state.position().x, state.position().y));
  grid::draw_floor(picture, extent, night, slate);
  picture.for_cells_in_view(extent.width, extent.height, [&](int x, int y) {
    if (std::binary_search(trail->food.begin(), trail->food.end(), extent.cell_at({x, y})))
      picture.figures.push_back({state.has_food({x, y}) ? leaf : crumb, picture.cell(x, y)});
  });
  picture.figures.push_back({walker, picture.focus.grown(2), grid::facing_of(state.direction()), 1});
  picture.gauge("Time", steps - state.steps[0]);
  picture.gauge("Food left", state.uneaten[0]);
}

void Ant::declare_controls(Controls& controls) const {
  controls = {.ticks_per_second = 15,
              .steering = Controls::Steering::turns,
              .buttons = {{arrow::up, "step forward"}, {arrow::left, "turn"}, {arrow::right, "turn"}}};
}

Action Ant::steer(const State& /*state*/, const Pad& pad) const {
  if (pad.holds(arrow::left)) return grid::turn_left;
  return pad.holds(arrow::right) ? grid::turn_right : grid::move_forward;
}

}  // namespace gparcade::ant
