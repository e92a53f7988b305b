#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gp/game/measures.hpp"
#include "gp/play/levels.hpp"

namespace gparcade {

/// The last columns of a CSV file with a row for each episode: the level, and each measure that has no column
/// yet.
class MeasureColumns {
 public:
  /// `earlier` is the heading so far. The level has a column if `with_level`, which is empty where the arena
  /// has just one.
  MeasureColumns(const Arena& arena, ProgramSize size, std::string_view earlier, bool with_level);

  /// With the earlier columns, and no line end.
  const std::string& heading() const { return heading_; }
  /// Adds a comma and a field for each.
  void append(std::string& row, Seed seed, const Outcome& outcome) const;

 private:
  std::string heading_;
  ProgramSize size_;
  std::vector<std::string> levels_;
  std::vector<NamedMeasure> measures_;
};

/// The text of a run's test.csv.
std::string test_csv(const Arena& arena, ProgramSize size, std::span<const Seed> seeds,
                     std::span<const Outcome> outcomes);

}  // namespace gparcade
