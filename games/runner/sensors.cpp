#include "games/runner/sensors.hpp"

#include <climits>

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
  int nearest = INT_MAX, size = 0;
  const int middle = y_after(now) + player_height / 2;
  while (open != 0) {
    const unsigned first = std::countr_zero(open), strips = std::countr_one(open >> first);
    // Walls fill whole rows, which are two strips each.
    const int height = static_cast<int>(strips) * (unit / 2),
              offset = static_cast<int>(first) * (unit / 2) + height / 2 - middle;
    const bool is_nearer = std::abs(offset) < std::abs(nearest);
    size = is_nearer ? height : size;
    nearest = is_nearer ? offset : nearest;
    open &= ~Strips{0} << (first + strips);
  }
  return size > 0 ? Gap{in_units(nearest), in_units(size)} : Gap{};
}

}  // namespace gparcade::runner
