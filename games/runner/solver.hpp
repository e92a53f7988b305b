#pragma once

#include <bitset>
#include <map>
#include <optional>

#include "games/runner/timeline.hpp"

namespace gparcade::runner {

/// A set of the player's heights.
using Heights = std::bitset<height_count>;

inline Heights start_heights() { return Heights().set(height_of(start_y)); }

/// Follows every height that the player can be at, tick by tick. The search is exact.
class Solver {
 public:
  struct Crossing {
    Heights at_goal;  ///< Empty if every way dies.
    int column = 0;   ///< The furthest that any way gets.
  };

  explicit Solver(const Course& course) : course_(course) {}

  Crossing cross(const CourseStage& level, const Heights& at_start);

 private:
  /// The living heights for each set of used portals in the player's column.
  using Ways = std::map<Strips, Heights>;

  Ways through_portals(const Ways& ways, std::span<const Portal> portals);
  /// The heights from which a substage can be survived.
  const Heights& safe_entries(int substage);

  const Course& course_;
  std::map<int, Heights> safe_entries_;
};

struct DeadEnd {
  int level = 0;  ///< An index into Course::levels.
  int column = 0;
};

/// The place that no player gets past, or nothing if the course can be won.
std::optional<DeadEnd> find_dead_end(const Course& course);

}  // namespace gparcade::runner
