#pragma once

namespace gparcade {

/// Where a member of a new generation came from.
struct Birth {
  static constexpr int no_operator = -1;

  int made_by =
      no_operator;  ///< An index of `Variation::operators`. Survivors and new random programs have none.
  double parent_fitness = 0;  ///< Of the parent that was changed, and not of its mate.
};

/// How one operator did in one generation.
struct OperatorTally {
  int children = 0;
  int better = 0;  ///< Those that are fitter than their parent was.
};

}  // namespace gparcade
