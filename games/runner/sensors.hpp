#pragma once

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "games/runner/runner.hpp"

// Lengths are in units, and times in ticks / 25. Offsets are positive downward and to the right.
namespace gparcade::runner {

using Now = Situation<Runner>;

constexpr float absent = 99;

constexpr float in_units(int pixels) { return static_cast<float>(pixels) * (1.0F / unit); }

/// The player's height after the move that is being rated.
inline int height_after(const Now& now) {
  return std::clamp(height_of(now.state.y) + direction(now.candidate), 0, height_count - 1);
}
inline int y_after(const Now& now) { return y_of(height_after(now)); }
/// From the player's middle to the middle of something.
inline int offset_to(const Now& now, int top, int height) {
  return top + height / 2 - (y_after(now) + player_height / 2);
}
inline float off_centre(const Now& now) { return in_units(std::abs(offset_to(now, 0, view_height))); }

void turn_to_page(Now& now, int page);

/// The outlook of the coming tick.
inline const Outlook& outlook(Now& now) {
  const int page = now.state.clock / Forecast::page_ticks;
  if (now.memory.stage != &now.state.stage() || now.memory.page != page) turn_to_page(now, page);
  return now.memory.forecast->after(now.state.clock);
}

inline float time_in(Now& now, const Outlook::Ticks& ticks, int height) {
  const int lasts = ticks[std::clamp(height, 0, height_count - 1)];
  return lasts == now.memory.forecast->horizon() ? absent : static_cast<float>(lasts) * (1.0F / 25);
}

/// Until he is hit, if he keeps to the height that is `rows_lower` below where the move takes him.
inline float holding_time(Now& now, int rows_lower) {
  return time_in(now, outlook(now).holding, height_after(now) + rows_lower * (unit / stride));
}

inline float escape_time(Now& now) {
  constexpr std::array by_move = {&Outlook::holding, &Outlook::climbing, &Outlook::diving};
  return time_in(now, outlook(now).*by_move[now.candidate], height_after(now));
}

inline float survival_time(Now& now) { return time_in(now, outlook(now).steering, height_after(now)); }

/// Straight up (-1) or down (1) to a hazard or the edge, after the move; 0 if the move is fatal.
float room(const Now& now, int toward);

/// The next column with a wall, if one is in view.
inline std::optional<int> next_wall(const State& state) {
  const int column = state.timeline->next_wall(state.timeline->column_at(state.clock, player_left));
  if (column > state.timeline->column_at(state.clock, view_width - 1)) return std::nullopt;
  return column;
}

inline float distance_to(const State& state, int column) {
  return in_units(column * unit - state.scrolled() - player_right);
}

struct Gap {
  float offset = absent;
  float size = absent;
};

/// The opening of the next wall whose middle is nearest. The player fits through any, even of one row.
Gap nearest_gap(const Now& now);

inline const Portal* next_portal(const State& state) {
  const Timeline& timeline = *state.timeline;
  for (const Portal& portal : timeline.portals_from(timeline.portal_column(state.clock)))
    if (!state.has_used(portal))
      return portal.cell.x <= timeline.column_at(state.clock, view_width - 1) ? &portal : nullptr;
  return nullptr;
}

/// -1, 0 or 1 as the portal would lower, keep or raise the score.
inline int gain_of(const State& state, const Portal& portal) {
  const std::int64_t after = state.course().substages[portal.substage].score(state.score);
  return (after > state.score ? 1 : 0) - (after < state.score ? 1 : 0);
}

}  // namespace gparcade::runner
