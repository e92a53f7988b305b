#include "gp/evolve/stop.hpp"

#include <cmath>

namespace gparcade {

namespace {

std::optional<double> read_target(Settings& stop, std::optional<double> perfect_score) {
  constexpr auto help =
      "the champion's mean score on the validation episodes; `perfect` is the most that snake or the ant can "
      "score";
  const Value* given = stop.given("target");
  if (given == nullptr || lower_case(given->text) != "perfect")
    return stop.optional_number("target", {-1e30, 1e30}, help);
  stop.text("target", "", help);
  if (!perfect_score) stop.reject("target", "this game has no perfect score: give a number");
  return perfect_score;
}

/// A count that may be too large for an `int`.
std::optional<double> read_count(Settings& stop, std::string_view key, std::string_view help) {
  const std::optional<double> count = stop.optional_number(key, {1, 1e18}, help);
  if (count && *count != std::floor(*count)) stop.reject(key, "expected a whole number");
  return count;
}

}  // namespace

Stop::Stop(Settings stop, std::optional<double> perfect_score)
    : seconds(stop.optional_number("seconds", {0, 1e9},
                                   "time spent evolving; the clock is read between generations")),
      target(read_target(stop, perfect_score)),
      ticks(read_count(stop, "ticks",
                       "ticks simulated in training; the generation that reaches them is the last")),
      individuals(read_count(stop, "individuals", "the populations of all generations, summed")),
      stalled(stop.optional_integer("stalled", std::nullopt, {1, 1e9},
                                    "generations in a row without a better champion")) {
  const bool has_other_end = seconds || ticks || individuals || stalled;
  generations = stop.optional_integer(
      "generations", has_other_end ? std::nullopt : std::optional(50), {1, 1e9},
      "generations, the first included; off by default where seconds, ticks, individuals or stalled is set");
  if (!has_other_end && !target && !generations)
    stop.reject("",
                "the run would never end: set generations, seconds, ticks, individuals, stalled or target");
}

}  // namespace gparcade
