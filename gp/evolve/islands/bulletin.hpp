#pragma once

#include "gp/evolve/breeding/birth.hpp"
#include "gp/evolve/population/population.hpp"

namespace gparcade {

/// What an island tells all others after a generation. Nothing else passes between islands.
struct Bulletin {
  int island = 0;
  OwnedIndividual leader;
  double mean_fitness = 0;
  double mean_nodes = 0;
  double diversity = 0;  ///< The share of its programs that differ in code that can run.
  int individuals = 0;
  std::int64_t ticks_simulated = 0;
  std::int64_t ticks_stepped = 0;  ///< As its Assessment has them.
  bool restarted = false;
  std::vector<OwnedIndividual> emigrants;
  std::vector<OperatorTally> operators;  ///< One for each of `Variation::operators`.
};

}  // namespace gparcade
