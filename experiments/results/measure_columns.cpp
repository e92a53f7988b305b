#include "experiments/results/measure_columns.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <iterator>

#include "experiments/io/csv.hpp"

namespace gparcade {

MeasureColumns::MeasureColumns(const Arena& arena, ProgramSize size, std::string_view earlier,
                               bool with_level)
    : heading_(earlier), size_(size), measures_(measures_of(arena.manual)) {
  if (with_level) {
    heading_ += ",level";
    for (const ListedLevel& level : levels_of(arena)) levels_.push_back(csv_field(level.name));
    levels_.resize(level_count(arena));
  }
  const std::vector<std::string_view> taken = split(earlier, ",");
  std::erase_if(measures_, [&](const NamedMeasure& measure) {
    return measure.source < NamedMeasure::Source::fitness && std::ranges::count(taken, measure.name) > 0;
  });
  // A game may have a measure named as another column is, such as `level`.
  for (const NamedMeasure& measure : measures_) {
    const bool is_taken = std::ranges::count(split(heading_, ","), measure.name) > 0;
    heading_ += ',' + csv_field(measure.name + (is_taken ? "_measure" : ""));
  }
}

void MeasureColumns::append(std::string& row, Seed seed, const Outcome& outcome) const {
  if (!levels_.empty()) row.append(",").append(levels_[level_of(seed, levels_.size())]);
  for (const NamedMeasure& measure : measures_) {
    const double value = measure.of(outcome, size_);
    // Releases of fmt differ on when a float gets an exponent.
    if (measure.source >= NamedMeasure::Source::behaviour && std::abs(value) < 1e7)
      fmt::format_to(std::back_inserter(row), FMT_COMPILE(",{}"), static_cast<float>(value));
    else
      fmt::format_to(std::back_inserter(row), FMT_COMPILE(",{}"), value);
  }
}

std::string test_csv(const Arena& arena, ProgramSize size, std::span<const Seed> seeds,
                     std::span<const Outcome> outcomes) {
  const MeasureColumns columns(arena, size, "seed,score", level_count(arena) > 1);
  std::string rows = columns.heading() + '\n';
  for (std::size_t i = 0; i < seeds.size(); ++i) {
    fmt::format_to(std::back_inserter(rows), FMT_COMPILE("{},{}"), seeds[i], outcomes[i].score);
    columns.append(rows, seeds[i], outcomes[i]);
    rows += '\n';
  }
  return rows;
}

}  // namespace gparcade
