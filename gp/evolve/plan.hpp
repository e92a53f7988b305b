#pragma once

#include "gp/evolve/evaluation.hpp"
#include "gp/evolve/migration.hpp"
#include "gp/evolve/recipe.hpp"
#include "gp/evolve/stage.hpp"
#include "gp/evolve/stop.hpp"

namespace gparcade {

/// All that a config says about the search.
struct Plan {
  Plan(Settings& settings, const Arena& arena);

  const Recipe& recipe_of(int island) const {
    return variants.empty() ? recipe : variants[island % variants.size()];
  }
  /// Migrants carry their results, so where one island needs each episode's, all keep them.
  bool needs_cases() const;

  Seed seed;
  Recipe recipe;
  Migration migration;
  std::optional<int> restart_after;
  std::vector<Recipe> variants;  ///< If there are any, islands take these in turn.
  std::vector<Program> primers;  ///< They join each island's very first generation.
  Evaluation evaluation;
  std::vector<Stage> stages;  ///< Whoever can open arenas fills this in.
  Stop stop;
};

}  // namespace gparcade
