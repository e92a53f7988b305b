#include "experiments/statistics/figures.hpp"
#include "gp/support/text.hpp"

#include <fmt/format.h>
#include <cmath>

namespace gparcade {

std::string figure(std::optional<double> number) {
  if (!number) return "";
  const double size = std::abs(*number);
  if (size > 0 && size < 1) return fmt::format("{:.3g}", *number);
  return fmt::format("{:.{}f}", *number, size < 1000 ? 2 : 1);
}

std::string figure(const std::optional<Interval>& interval) {
  return interval ? figure(interval->low) + " to " + figure(interval->high) : "";
}

std::string percent(std::optional<double> share) {
  if (!share) return "";
  // What is rare must not read as never, nor what is common as always.
  if (*share > 0 && *share < 0.0005) return "<0.1%";
  if (*share > 0.9995 && *share < 1) return ">99.9%";
  return fmt::format("{:.1f}%", 100 * *share);
}

std::string percent(const std::optional<Interval>& interval) {
  return interval ? percent(interval->low) + " to " + percent(interval->high) : "";
}

std::string whole_percent(double share) {
  return share > 0 && share < 1 && std::abs(share - 0.5) >= 0.495 ? percent(share)
                                                                  : fmt::format("{:.0f}%", 100 * share);
}

std::string score_figure(double score) {
  return score == std::floor(score) && std::abs(score) < 1e15 ? fmt::format("{:.0f}", score + 0.0)
                                                              : fmt::format("{:.8g}", score);
}

std::string p_value(double p) {
  // One that is just significant must not read as 0.05.
  return p < 0.05 && p >= 0.04995 ? "0.0499" : fmt::format("{:.3g}", p);
}

std::string in_units(double number, int digits, std::string_view gap) {
  double scaled = number;
  for (const std::string_view unit : {"", "k", "M", "G", "T"}) {
    const std::string text = fmt::format("{:.{}g}", scaled, digits);
    if (std::abs(parse_number<double>(text).value_or(0)) < 1000)
      return fmt::format("{}{}{}", text, unit.empty() ? "" : gap, unit);
    scaled /= 1000;
  }
  return fmt::format("{:.{}g}", number, digits);
}

std::string amount(double count) { return in_units(count, 3, " "); }

}  // namespace gparcade
