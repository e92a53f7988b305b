#include "games/runner/rules.hpp"

namespace gparcade::runner {
namespace {

void begin(State& state, const CourseStage& stage) {
  state.timeline = state.track->timeline(stage);
  state.clock = 0;
}

}  // namespace

State start_of(std::shared_ptr<const Track> track, int level) {
  State state{.track = std::move(track), .level = level};
  begin(state, state.course().levels[level]);
  return state;
}

void die(State& state) {
  if (state.y < highest_y)
    state.status = Status::hit_ceiling;
  else if (state.y > lowest_y)
    state.status = Status::hit_floor;
  else if ((body_strips[height_of(state.y)] & state.timeline->walls_beside(state.clock)) != 0)
    state.status = Status::hit_wall;
  else
    state.status = Status::hit_fireball;
}

void enter_portal(State& state, const Portal& portal) {
  if (state.used_column != portal.cell.x) state.used_portals = 0;
  state.used_column = portal.cell.x;
  state.used_portals |= row_strips(portal.cell.y);
  ++state.portals_entered;
  state.bookmark = {state.clock, state.y};

  const CourseStage& substage = state.course().substages[portal.substage];
  state.score = substage.score(state.score);
  begin(state, substage);
}

void reach_goal(State& state) {
  const std::vector<CourseStage>& levels = state.course().levels;
  if (state.bookmark) {
    begin(state, levels[state.level]);
    state.clock = state.bookmark->clock;
    state.y = state.bookmark->y;
    state.bookmark.reset();
  } else if (state.level + 1 < std::ssize(levels)) {
    begin(state, levels[++state.level]);
    state.used_column = -1;
  } else {
    state.status = Status::won;
  }
}

}  // namespace gparcade::runner
