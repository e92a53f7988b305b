#pragma once

#include "gp/evolve/breeding/birth.hpp"
#include "gp/evolve/islands/career.hpp"
#include "gp/evolve/population/population.hpp"

namespace gparcade {

/// An island that has cost little can afford to try again with more programs.
enum class Fate : std::uint8_t { go_on, restart, restart_larger };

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
  Career career;

  // These follow from the bulletins of all islands.
  Fate fate = Fate::go_on;
  std::optional<int> adopts_from;  ///< The leading island, where this one takes in its best and goes on.
};

}  // namespace gparcade
