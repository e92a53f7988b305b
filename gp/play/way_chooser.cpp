#include "gp/play/way_chooser.hpp"

#include <algorithm>
#include <bit>

namespace gparcade {

std::optional<WayToPlay>& forced_way_to_play() {
  static std::optional<WayToPlay> way;
  return way;
}

WayChooser::Shape::Shape(std::size_t programs, std::size_t episodes)
    : programs_class(programs > 1 ? 1 : 0), episodes_class(static_cast<int>(std::bit_width(episodes))) {}

WayChooser::Choice WayChooser::choose(Shape shape) {
  // Trials of the slower way take about this share of the time.
  constexpr double trial_share = 0.02;
  // A trial begins with a sample, whose programs share less than a whole batch's.
  constexpr double sample_margin = 2;
  const std::scoped_lock lock(mutex_);
  Record& record = records_[shape];
  const auto [shared, in_lanes] = record.seconds_for_a_tick;
  if (in_lanes == 0) return {true};
  if (shared == 0) return {false, sample_margin * in_lanes};

  const auto [faster, slower] = std::minmax(shared, in_lanes);
  if (++record.since_trial <= std::max(3.0, (slower / faster - 1) / trial_share)) return {in_lanes <= shared};
  record.since_trial = 0;
  return {in_lanes > shared, sample_margin * faster};
}

void WayChooser::note(Shape shape, bool in_lanes, double seconds_for_a_tick) {
  const std::scoped_lock lock(mutex_);
  records_[shape].seconds_for_a_tick[in_lanes ? 1 : 0] = seconds_for_a_tick;
}

}  // namespace gparcade
