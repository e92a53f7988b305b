#include "gp/evolve/stop.hpp"

namespace gparcade {

Stop::Stop(Settings stop)
    : seconds(stop.optional_number("seconds", {0, 1e9},
                                   "time spent evolving; the clock is read between generations")),
      target(stop.optional_number("target", {-1e30, 1e30},
                                  "the champion's mean score on the validation episodes")),
      generations(
          stop.optional_integer("generations", seconds ? std::nullopt : std::optional(50), {1, 1e9},
                                "generations, the first included; off by default where seconds is set")) {
  if (!seconds && !target && !generations)
    stop.reject("", "the run would never end: set generations, seconds or target");
}

}  // namespace gparcade
