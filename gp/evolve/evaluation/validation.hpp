#pragma once

#include "gp/evolve/evaluation/criteria.hpp"
#include "gp/evolve/evaluation/evaluation.hpp"

namespace gparcade {

/// A run's validation episodes.
class Validation {
 public:
  Validation(const Evaluation& evaluation, const Criteria& criteria, const Arena& game);

  /// Nothing for a program whose first few episodes show that it is far below `to_beat`.
  std::optional<Merit> merit_of(Tree program, std::optional<double> to_beat = std::nullopt) const;

 private:
  Validation(const Criteria& criteria, const Arena& arena, std::span<const Seed> seeds,
             std::size_t first_few);
  bool falls_short(std::span<const Outcome> outcomes, Tree program, double to_beat) const;

  const Criteria& criteria_;
  const Arena& arena_;
  Episodes first_few_;  ///< None unless the run races by successive halving.
  Episodes rest_;
};

}  // namespace gparcade
