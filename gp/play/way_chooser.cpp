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

bool WayChooser::prefers_lanes(Shape shape) {
  // Trials of the slower way take about this share of the time.
  constexpr double trial_share = 0.02;
  const std::scoped_lock lock(mutex_);
  Record& record = records_[shape];
  const auto [shared, in_lanes] = record.seconds_for_a_tick;
  if (in_lanes == 0 || shared == 0) return in_lanes == 0;

  const double loss = std::max(shared, in_lanes) / std::min(shared, in_lanes) - 1;
  const bool tries_slower = ++record.since_trial > std::max(3.0, loss / trial_share);
  if (tries_slower) record.since_trial = 0;
  return (in_lanes <= shared) != tries_slower;
}

void WayChooser::note(Shape shape, bool in_lanes, double seconds, double ticks) {
  const std::scoped_lock lock(mutex_);
  std::array<double, 2>& costs = records_[shape].seconds_for_a_tick;
  costs[in_lanes ? 1 : 0] = seconds / ticks;
}

}  // namespace gparcade
