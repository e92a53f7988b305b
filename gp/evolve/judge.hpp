#pragma once

#include <optional>

#include "gp/evolve/evaluation.hpp"
#include "gp/evolve/population.hpp"
#include "gp/support/hash_index.hpp"

namespace gparcade {

/// The means of some outcomes, without cases.
Merit merit_of(std::span<const Outcome> outcomes);

/// Gives each program of one generation its merit, and plays nothing whose result it already knows.
class Judge {
 public:
  struct Terms {
    /// The fitness that earns the racing episodes, less the trial's margin. Without it all programs get them.
    std::optional<double> racing_bar;
    bool keep_cases = false;
    /// Programs that were judged on the very same episodes. Only their merits and fingerprints are read.
    std::span<const Individual> precedents;
  };

  Judge(const Trial& trial, const Terms& terms, std::vector<Individual>& members);

  std::int64_t ticks_simulated = 0;
  int distinct = 0;  ///< The number of different fingerprints.

 private:
  void judge(int first, int last);
  void play(const std::vector<int>& players, const std::vector<const Strategy*>& strategies);
  std::vector<Outcome> counted(std::vector<Outcome> outcomes);
  void award(int member, std::span<const Outcome> outcomes);

  const Trial& trial_;
  Terms terms_;
  std::vector<Individual>& members_;
  HashIndex siblings_;
  HashIndex precedents_;
};

}  // namespace gparcade
