#pragma once

#include <optional>
#include <string>
#include <string_view>
#include "experiments/statistics/intervals.hpp"

namespace gparcade {

// Numbers as people read them. What is absent gives no text.
std::string figure(std::optional<double> number);
std::string figure(const std::optional<Interval>& interval);
std::string percent(std::optional<double> share);
std::string percent(const std::optional<Interval>& interval);
/// With no decimals, in a sentence.
std::string whole_percent(double share);
/// Every digit of a whole score, and at most eight of any other.
std::string score_figure(double score);
std::string p_value(double p);
/// In thousands, millions and so on, with `gap` before the letter.
std::string in_units(double number, int digits, std::string_view gap);
/// Such as "950", "12.3 k" or "1.5 G".
std::string amount(double count);

}  // namespace gparcade
