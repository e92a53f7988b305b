#pragma once

#include <optional>

#include "games/runner/track.hpp"
#include "gp/program/moment.hpp"

namespace gparcade::runner {

enum Move : Action { stay, up, down };

/// -1 for up, 1 for down.
constexpr int direction(Action move) { return (move == down ? 1 : 0) - (move == up ? 1 : 0); }

enum class Status : std::uint8_t { playing, won, timed_out, hit_wall, hit_fireball, hit_ceiling, hit_floor };

struct State {
  /// Where the level stands still while a substage is played.
  struct Bookmark {
    int clock = 0;
    int y = 0;
  };

  std::shared_ptr<const Track> track;
  std::shared_ptr<const Timeline> timeline;  ///< Of the active stage.
  int level = 0;                             ///< An index into Course::levels.
  int clock = 0;                             ///< Of the active stage.
  int y = start_y;
  Status status = Status::playing;
  std::optional<Bookmark> bookmark;

  std::int64_t score = 0;
  int unpaid = 0;             ///< What is left of reward times distance after whole points are paid.
  std::int64_t distance = 0;  ///< Pixels, over all stages.
  std::int64_t ticks = 0;
  int portals_entered = 0;
  /// Columns never come back, so only the last one in which a portal was used is remembered.
  int used_column = -1;
  Strips used_portals = 0;

  const Course& course() const { return track->course; }
  const CourseStage& stage() const { return timeline->stage; }
  /// How far the active stage has moved left, in pixels.
  int scrolled() const { return timeline->speed * clock; }
  bool has_used(const Portal& portal) const {
    return portal.cell.x == used_column && (used_portals & row_strips(portal.cell.y)) != 0;
  }
};

State start_of(std::shared_ptr<const Track> track, int level = 0);

/// The key R: back to the start of the current level, with no score and every portal unused.
inline void restart_level(State& state) { state = start_of(state.track, state.level); }

void die(State& state);
void enter_portal(State& state, const Portal& portal);
void reach_goal(State& state);

inline void pay_for_distance(State& state) {
  const Course& course = state.course();
  const int price = unit * course.reward_distance;
  const int owed = state.unpaid + course.reward * state.timeline->speed;
  state.distance += state.timeline->speed;
  state.score = ScoreRule{'+', owed / price}(state.score);
  state.unpaid = owed % price;
}

inline void play_tick(State& state, Action move) {
  const Timeline& timeline = *state.timeline;
  state.y += stride * direction(move);
  ++state.clock;
  ++state.ticks;
  pay_for_distance(state);

  const Strips body = body_strips[height_of(state.y)];
  if ((body & timeline.deadly(state.clock)) != 0) return die(state);
  for (const Portal& portal : timeline.portals_in(timeline.portal_column(state.clock)))
    if ((body & row_strips(portal.cell.y)) != 0 && !state.has_used(portal))
      return enter_portal(state, portal);
  if (state.clock == timeline.length) reach_goal(state);
}

}  // namespace gparcade::runner
