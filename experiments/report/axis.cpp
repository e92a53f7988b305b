#include "experiments/report/axis.hpp"
#include "experiments/statistics/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gparcade {
namespace {

double round_step(double at_least) {
  double power = 1;
  while (power > at_least) power /= 10;
  while (power * 10 <= at_least) power *= 10;
  for (const double factor : {1, 2, 5})
    if (power * factor >= at_least) return power * factor;
  return power * 10;
}

std::string with_digits(double value, int digits) {
  return std::abs(value) >= 9999.5 ? in_units(value, digits, "")
                                   : fmt::format("{:.{}g}", value + 0.0, digits);
}

}  // namespace

Scale scale_of(const Axis& axis, Range data, int most_steps) {
  if (!axis.names.empty()) {
    // The first category is at the top, or on the left.
    Scale scale{{-0.5, static_cast<double>(axis.names.size()) - 0.5}};
    for (const std::string& name : axis.names)
      scale.ticks.push_back({static_cast<double>(scale.ticks.size()), name});
    return scale;
  }
  if (axis.from_zero) data = {std::min(data.low, 0.0), std::max(data.high, 0.0)};
  if (const double size = std::max(std::abs(data.low), 1e-9); data.high - data.low < size * 1e-6) {
    const double room = std::max(1.0, size / 100);
    data = {data.low == 0 ? 0 : data.low - room, data.high + room};
  }
  const double step = round_step(std::max((data.high - data.low) / most_steps, axis.whole ? 1.0 : 0.0));
  const double first = std::floor(data.low / step), last = std::ceil(data.high / step);
  Scale scale{axis.tight ? data : Range{first * step, last * step}};
  for (int i = 0; i <= last - first; ++i)
    if (const double value = (first + i) * step; std::abs(scale.share(value) - 0.5) < 0.5001)
      scale.ticks.push_back({value, with_digits(value, 8)});
  return scale;
}

std::string readable(double value) { return with_digits(value, 4); }

}  // namespace gparcade
