#include "games/runner/forecast.hpp"

#include <algorithm>

namespace gparcade::runner {
namespace {

constexpr int longest_horizon = 250;

int horizon_of(const Course& course, const CourseStage& stage) {
  int fastest = 0;
  for (const int index : stage.fireballs) fastest = std::max(fastest, course.fireballs[index].speed);
  return std::min(longest_horizon, (view_width - player_right) / (stage.speed + fastest));
}

/// The longest outlook at each height: the horizon where it is safe, and 0 where it is deadly.
Outlook::Ticks limits_under(Strips deadly, int horizon) {
  Outlook::Ticks limits{};
  for (int height = 0; height < height_count; ++height)
    limits[height] = (body_strips[height] & deadly) == 0 ? horizon : 0;
  return limits;
}

Outlook one_tick_before(const Outlook& next, const Outlook::Ticks& limits) {
  Outlook now;
  for (int height = 1; height < height_count; ++height) {
    const auto lives = [limit = limits[height]](std::uint8_t later) {
      return std::min<std::uint8_t>(later + 1, limit);
    };
    const auto best = [](std::uint8_t one, std::uint8_t other) { return one > other ? one : other; };
    now.holding[height] = lives(next.holding[height]);
    now.climbing[height] = lives(best(next.holding[height], next.climbing[height - 1]));
    now.diving[height] = lives(best(next.holding[height], next.diving[height + 1]));
    now.steering[height] =
        lives(best(next.steering[height], best(next.steering[height - 1], next.steering[height + 1])));
  }
  return now;
}

}  // namespace

Forecast::Forecast(const Course& course, const Timeline& timeline, int page)
    : first_(page * page_ticks),
      horizon_(horizon_of(course, timeline.stage)),
      outlooks_(std::min(timeline.length + 1 - first_, page_ticks)) {
  // Whatever lies past the goal, or past the horizon of the page's last tick, counts as open.
  Strips deadly = out_of_bounds;
  Outlook::Ticks limits = limits_under(deadly, horizon_);
  Outlook outlook{limits, limits, limits, limits};
  for (int clock = std::min(timeline.length, first_ + page_ticks + horizon_); clock > first_; --clock) {
    if (timeline.deadly(clock) != deadly) {
      deadly = timeline.deadly(clock);
      limits = limits_under(deadly, horizon_);
    }
    outlook = one_tick_before(outlook, limits);
    if (clock <= first_ + page_ticks) outlooks_[clock - 1 - first_] = outlook;
  }
}

}  // namespace gparcade::runner
