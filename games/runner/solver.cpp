#include "games/runner/solver.hpp"

#include <bit>

namespace gparcade::runner {
namespace {

Heights touching(Strips strips) {
  static const auto by_strip = [] {
    std::array<Heights, std::bit_width(out_of_bounds)> heights;
    for (std::size_t strip = 0; strip < heights.size(); ++strip)
      for (int height = 0; height < height_count; ++height)
        heights[strip][height] = (body_strips[height] >> strip & 1) != 0;
    return heights;
  }();
  Heights heights;
  for (; strips != 0; strips &= strips - 1) heights |= by_strip[std::countr_zero(strips)];
  return heights;
}

Heights within_a_move(const Heights& heights) { return heights | heights << 1 | heights >> 1; }

}  // namespace

Solver::Crossing Solver::cross(const CourseStage& level, const Heights& at_start) {
  const Timeline timeline(course_, level);
  Ways ways{{0, at_start}};
  Heights alive = at_start;
  int column = 0;
  for (int clock = 1; clock <= timeline.length && alive.any(); ++clock) {
    if (timeline.portal_column(clock) != column) ways = {{0, alive}};
    column = timeline.portal_column(clock);
    const Heights safe = ~touching(timeline.deadly(clock));
    for (auto& [used, heights] : ways) heights = within_a_move(heights) & safe;
    if (!timeline.portals_in(column).empty()) ways = through_portals(ways, timeline.portals_in(column));
    alive.reset();
    for (const auto& [used, heights] : ways) alive |= heights;
  }
  return {alive, column};
}

// Whoever survives a substage comes back to the same tick and height, with its portal used.
Solver::Ways Solver::through_portals(const Ways& ways, std::span<const Portal> portals) {
  Ways after;
  for (auto [used, outside] : ways) {
    for (const Portal& portal : portals) {
      const Strips strips = row_strips(portal.cell.y);
      const Heights entering = outside & touching(strips & ~used);
      if (entering.none()) continue;
      outside &= ~entering;
      after[used | strips] |= entering & safe_entries(portal.substage);
    }
    after[used] |= outside;
  }
  return after;
}

const Heights& Solver::safe_entries(int substage) {
  const auto [entry, is_new] = safe_entries_.try_emplace(substage);
  Heights& safe = entry->second;
  if (is_new) {
    const Timeline timeline(course_, course_.substages[substage]);
    safe.set();
    for (int clock = timeline.length; clock > 0; --clock)
      safe = within_a_move(safe & ~touching(timeline.deadly(clock)));
  }
  return safe;
}

std::optional<DeadEnd> find_dead_end(const Course& course) {
  Solver solver(course);
  Heights heights = start_heights();
  for (int level = 0; level < std::ssize(course.levels); ++level) {
    const auto [at_goal, column] = solver.cross(course.levels[level], heights);
    if (at_goal.none()) return DeadEnd{level, column};
    heights = at_goal;
  }
  return std::nullopt;
}

}  // namespace gparcade::runner
