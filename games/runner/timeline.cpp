#include "games/runner/timeline.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace gparcade::runner {

std::vector<Strips> wall_columns(const Course& course, const CourseStage& stage) {
  // Noting only where each copy ends keeps wide walls as cheap as narrow ones.
  std::vector<std::array<int, rows>> ends(course.width + 1);
  for (const int index : stage.walls) {
    const Wall& wall = course.walls[index];
    for (const auto [x, y] : wall.copies)
      for (int row = y; row < std::min(rows, y + wall.height); ++row)
        ends[x][row] = std::max(ends[x][row], x + wall.width);
  }
  std::vector<Strips> columns(ends.size());
  for (int row = 0; row < rows; ++row)
    for (int x = 0, end = 0; x <= course.width; ++x) {
      end = std::max(end, ends[x][row]);
      if (x < end) columns[x] |= row_strips(row);
    }
  return columns;
}

Timeline::Timeline(const Course& course, const CourseStage& laid_out)
    : stage(laid_out),
      speed(stage.speed),
      length(stage_ticks(course, stage)),
      ticks_(length + 1),
      walls_(wall_columns(course, stage)),
      portals_(stage.portals) {
  index_columns();
  for (int clock = 0; clock <= length; ++clock) ticks_[clock].deadly = walls_beside(clock) | out_of_bounds;

  // A repeating fireball costs time all along the stage, so its twins are left out.
  std::set<std::tuple<int, int, int, int>> added;
  for (const int index : stage.fireballs) {
    const Fireball& fireball = course.fireballs[index];
    if (!added.emplace(fireball.every, fireball.x, fireball.y, fireball.speed).second) continue;
    for (int copy = 0; copy < copies_launched(fireball, length); ++copy)
      add_flight(Flight(fireball, stage, copy), fireball.y);
  }
}

void Timeline::add_flight(const Flight& flight, int row) {
  const int gone = std::min(flight.passes(player_left - fireball_width + 1), length + 1);
  for (int clock = flight.passes(view_width); clock < gone; ++clock) {
    const int left = flight.left(clock);
    if (left < player_right) ticks_[clock].deadly |= fireball_strips(row);
    NextFireball& next = ticks_[clock].fireball;
    if (next.speed == 0 || (left - player_right) * next.speed < (next.left - player_right) * flight.speed)
      next = {static_cast<std::int16_t>(left), static_cast<std::uint8_t>(row),
              static_cast<std::uint8_t>(flight.speed)};
  }
}

void Timeline::index_columns() {
  std::ranges::stable_sort(portals_, {}, [](const Portal& portal) { return portal.cell.x; });
  const int columns = static_cast<int>(walls_.size());
  int portal = static_cast<int>(portals_.size());
  next_wall_.assign(columns + 1, no_column);
  first_portal_.assign(columns + 1, portal);
  for (int x = columns - 1; x >= 0; --x) {
    next_wall_[x] = walls_[x] != 0 ? x : next_wall_[x + 1];
    while (portal > 0 && portals_[portal - 1].cell.x == x) --portal;
    first_portal_[x] = portal;
  }
}

}  // namespace gparcade::runner
