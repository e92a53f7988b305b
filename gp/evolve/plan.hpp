#pragma once

#include "gp/evolve/breeding/settings.hpp"
#include "gp/evolve/evaluation/evaluation.hpp"
#include "gp/evolve/islands/migration.hpp"
#include "gp/evolve/stage.hpp"
#include "gp/evolve/stop.hpp"

namespace gparcade {

/// All that a config says about the search.
struct Plan {
  Plan(Settings& settings, const Arena& arena, const MethodRegistry& methods = MethodRegistry::built_in());

  const BreedingSettings& breeding_of(int island) const {
    return variants.empty() ? breeding : variants[island % variants.size()];
  }

  /// On all islands, as a run begins.
  std::size_t first_programs() const;
  /// Whether islands may come to hold more.
  bool grows() const;

  Seed seed;
  Criteria criteria;
  BreedingSettings breeding;
  Migration migration;
  std::vector<BreedingSettings> variants;  ///< If there are any, islands take these in turn.
  std::vector<Program> seed_programs;      ///< They join each island's very first generation.
  Evaluation evaluation;
  std::vector<Stage> stages;  ///< Whoever can open arenas fills this in.
  Stop stop;
};

}  // namespace gparcade
