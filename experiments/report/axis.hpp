#pragma once

#include <string>
#include <vector>

#include "gp/support/settings.hpp"

namespace gparcade {

struct Axis {
  std::string label;
  std::vector<std::string> names;  ///< Of categories, which lie at 0, 1, 2 and so on.
  bool whole = false;              ///< Ticks fall on whole numbers only.
  bool from_zero = false;
  bool tight = false;  ///< It ends where the data end, and not at the next tick.
};

struct Tick {
  double value = 0;
  std::string text;
};

/// The stretch of an axis that is shown, and its ticks.
struct Scale {
  Range range;
  std::vector<Tick> ticks;

  /// From 0 at the low end to 1 at the high end.
  double share(double value) const { return (value - range.low) / (range.high - range.low); }
};

/// Ticks fall on multiples of 1, 2 or 5 times a power of ten.
Scale scale_of(const Axis& axis, Range data, int most_steps = 7);

/// A number for reading, with about four digits: 0.1235, 211, 35.2k, 1.4M.
std::string readable(double value);

}  // namespace gparcade
