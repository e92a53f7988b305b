#include "gp/evolve/stop.hpp"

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

}  // namespace

Stop::Stop(Settings stop, std::optional<double> perfect_score)
    : seconds(stop.optional_number("seconds", {0, 1e9},
                                   "time spent evolving; the clock is read between generations")),
      target(read_target(stop, perfect_score)),
      generations(
          stop.optional_integer("generations", seconds ? std::nullopt : std::optional(50), {1, 1e9},
                                "generations, the first included; off by default where seconds is set")) {
  if (!seconds && !target && !generations)
    stop.reject("", "the run would never end: set generations, seconds or target");
}

}  // namespace gparcade
