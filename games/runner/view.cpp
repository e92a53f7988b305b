#include "games/runner/view.hpp"

namespace gparcade::runner {

using enum Thing::Kind;

std::vector<Thing> things_in_view(const State& state) {
  const Course& course = state.course();
  const CourseStage& stage = state.stage();
  std::vector<Thing> things;
  const auto show = [&](const Thing& thing) {
    if (thing.left < view_width && thing.right() > 0) things.push_back(thing);
  };
  const auto left_of = [&](int column) { return column * unit - state.scrolled(); };

  for (const int index : stage.walls) {
    const Wall& shape = course.walls[index];
    for (const auto [x, y] : shape.copies)
      show({wall, left_of(x), y * unit, shape.width * unit, shape.height * unit, shape.id});
  }
  for (const Portal& door : stage.portals) {
    const CourseStage& behind = course.substages[door.substage];
    if (!state.has_used(door))
      show({portal, left_of(door.cell.x), door.cell.y * unit, portal_width, unit, behind.id, behind.score});
  }
  show({goal, left_of(course.width), 0, unit, view_height});
  for (const int index : stage.fireballs) {
    const Fireball& shot = course.fireballs[index];
    for (int copy = copies_launched(shot, state.clock) - 1; copy >= 0; --copy) {
      const int left = Flight(shot, stage, copy).left(state.clock);
      if (left + fireball_width <= 0) break;
      show({fireball, left, shot.y * unit, fireball_width, fireball_height, shot.id});
    }
  }
  show({player, player_left, state.y, player_width, player_height});
  return things;
}

std::string cause_of_death(const State& state) {
  if (state.status == Status::hit_ceiling) return "the ceiling";
  if (state.status == Status::hit_floor) return "the floor";
  if (state.status != Status::hit_wall && state.status != Status::hit_fireball) return "";
  const Thing::Kind killer = state.status == Status::hit_wall ? wall : fireball;
  const std::vector<Thing> things = things_in_view(state);
  for (const Thing& thing : things)
    if (thing.kind == killer && thing.touches(things.back()))
      return std::string(killer == wall ? "wall " : "fireball ").append(thing.id);
  return "";
}

}  // namespace gparcade::runner
