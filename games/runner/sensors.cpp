#include "games/runner/sensors.hpp"

namespace gparcade::runner {

void turn_to_page(Now& now, int page) {
  now.memory = {&now.state.stage(), page, now.state.track->forecast(*now.state.timeline, page)};
}

float room(const Now& now, int toward) {
  const Timeline& timeline = *now.state.timeline;
  const Strips deadly = timeline.deadly(std::min(now.state.clock + 1, timeline.length));
  const Strips body = body_strips[height_after(now)];
  if ((deadly & body) != 0) return 0;
  const Strips above = deadly & (body - 1);
  if (toward < 0) return in_units(y_after(now) - strip_top(std::bit_width(above)));
  return in_units(strip_top(std::countr_zero(deadly & ~above)) - y_after(now) - player_height);
}

Gap nearest_gap(const Now& now) {
  const std::optional<int> column = next_wall(now.state);
  Strips open = column ? ~now.state.timeline->walls_in(*column) & (out_of_bounds - 1) : 0;
  Gap nearest;
  while (open != 0) {
    const int first = std::countr_zero(open);
    const int strips = std::countr_one(open >> first);
    const float offset = in_units(offset_to(now, strip_top(first), strip_top(strips)));
    if (std::abs(offset) < std::abs(nearest.offset)) nearest = {offset, in_units(strip_top(strips))};
    open &= ~Strips{0} << (first + strips);
  }
  return nearest;
}

}  // namespace gparcade::runner
