#pragma once

#include <memory>

#include "experiments/setup/catalog.hpp"
#include "gp/evolve/plan.hpp"

namespace gparcade {

/// What a run writes and prints, beside its results.
struct Output {
  explicit Output(Settings output);

  bool report;
  bool checkpoints;
  bool champions;
  int hall_of_fame;
};

/// A config that has been read and found sound. Any fault in it throws InputError, with its place.
struct Experiment {
  explicit Experiment(const Value& config, const Catalog& catalog = Catalog::built_in());

  const Arena& test_arena() const { return plan.evaluation.test_arena(*arena); }

  Settings settings;  ///< It knows the resolved config, and the files that the config names.
  std::shared_ptr<const Arena> arena;
  Plan plan;
  Output output;
  std::vector<MeasureFormula> reported;  ///< Their means in the test are given beside the measures'.
  /// False if the test has a deterministic level that training or validation has too.
  bool test_is_unseen = true;
  std::vector<GenerationCallback> callbacks;  ///< The catalog's.
};

}  // namespace gparcade
