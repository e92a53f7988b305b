#include "gp/evolve/plan.hpp"

namespace gparcade {

Plan::Plan(Settings& settings, const Language& language)
    : seed(settings.large_integer("seed", 1, "every random choice of a run follows from it")),
      recipe(settings, language),
      migration(settings.section("islands")),
      restart_after(
          settings.optional_integer("islands.restart_after", std::nullopt, {1, 1e9},
                                    "an island starts afresh after this many generations without a record")),
      evaluation(settings.section("evaluation"), seed),
      stop(settings.section("stop")) {}

}  // namespace gparcade
