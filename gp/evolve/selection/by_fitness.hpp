#pragma once

#include "gp/evolve/selection/selection.hpp"

namespace gparcade {

// The selection methods that rank by one number.

/// Fitness, less the penalty for size.
class PenalisedFitness {
 public:
  explicit PenalisedFitness(Settings& keys)
      : penalty_(keys.number(
            "size_penalty", 0, {0, 1e9},
            "the fitness that each node costs a parent, under a method that ranks by one number")) {}

  double operator()(const Individual& one) const {
    return one.merit.fitness - penalty_ * static_cast<double>(one.program.size());
  }

 private:
  double penalty_;
};

inline bool prefers_smaller(Settings& keys) {
  return keys.flag("prefer_smaller", true, "the smaller program wins a tie in a tournament or lexicase");
}

struct Tournament {
  static constexpr auto name = "tournament", help = "the best of a few random programs";
  static constexpr SelectionNeeds needs = fitness_alone;

  explicit Tournament(Settings& keys);
  Selector selector(const Population& population) const;

  int size;
  bool prefer_smaller;
  PenalisedFitness standing;
};

/// After Luke and Panait.
struct DoubleTournament {
  static constexpr auto name = "double-tournament",
                        help = "two tournaments on fitness, and then one on size between their winners";
  static constexpr SelectionNeeds needs = fitness_alone;

  explicit DoubleTournament(Settings& keys);
  Selector selector(const Population& population) const;

  Tournament qualifier;
  double parsimony;
};

struct Proportionate {
  static constexpr auto name = "proportionate", help = "a chance in proportion to fitness";
  static constexpr SelectionNeeds needs = fitness_alone;

  explicit Proportionate(Settings& keys) : standing(keys) {}
  Selector selector(const Population& population) const;

  PenalisedFitness standing;
};

struct Truncation {
  static constexpr auto name = "truncation", help = "any of the best share";
  static constexpr SelectionNeeds needs = fitness_alone;

  explicit Truncation(Settings& keys);
  Selector selector(const Population& population) const;

  PenalisedFitness standing;
  double share;
};

}  // namespace gparcade
