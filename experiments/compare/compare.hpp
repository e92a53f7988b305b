#pragma once

#include <functional>

#include "experiments/compare/design.hpp"
#include "gp/evolve/islands/carrier.hpp"

// The functions are defined in experiments/api/, above both comparisons and reports.

namespace gparcade {

/// A run that this process has just finished.
struct FinishedRun {
  const Variant& variant;
  const RunResult& result;
  std::size_t finished = 0;  ///< Of the comparison's runs, as far as this process knows.
  std::size_t planned = 0;
};

struct CompareOptions {
  std::filesystem::path folder;
  /// Called after each run, by one thread at a time.
  std::function<void(const FinishedRun&)> on_run;
  Carrier* carrier = &Carrier::alone();
};

/// Makes every run of a design in a new or empty folder, on all free threads, and tests the differences.
/// After an interrupt it saves, and throws Interrupted.
Comparison compare(const Design& design, const CompareOptions& options);

/// Makes the runs that have not finished. `changes` may raise `compare.runs`, and its keys under `stop`
/// replace the stops of every run.
Comparison resume_comparison(const CompareOptions& options, const Value& changes = {},
                             const Catalog& catalog = Catalog::built_in());

}  // namespace gparcade
