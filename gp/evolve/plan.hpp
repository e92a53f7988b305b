#pragma once

#include "gp/evolve/evaluation.hpp"
#include "gp/evolve/migration.hpp"
#include "gp/evolve/recipe.hpp"
#include "gp/evolve/stop.hpp"

namespace gparcade {

/// All that a config says about the search.
struct Plan {
  Plan(Settings& settings, const Language& language);

  Seed seed;
  Recipe recipe;
  Migration migration;
  std::optional<int> restart_after;
  Evaluation evaluation;
  Stop stop;
};

}  // namespace gparcade
