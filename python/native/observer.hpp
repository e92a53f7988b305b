#pragma once

#include "gp/evolve/population/primitive_set.hpp"

namespace gparcade::python {

/// The sensors of a primitive set as a row of numbers. One with parameters is asked on a grid of their
/// values, and one of candidates for each candidate.
class Observer {
 public:
  /// `candidates` has each code that the game may offer to a rating tree.
  Observer(const PrimitiveSet& primitives, std::vector<int> candidates);

  void observe(Moment& now, float* row) const;

  std::vector<std::string> names;
  std::vector<bool> is_boolean;

 private:
  struct SensorCall {
    const Primitive* sensor = nullptr;
    std::vector<float> parameters;
  };

  void add_calls(SensorCall call, const std::string& name);
  float* observe_candidates(const float* values, const Candidates& offered, float* row) const;

  const Language& language_;
  std::vector<int> candidates_;
  std::vector<Reading> readings_;  ///< These come first in the row.
  std::vector<SensorCall> calls_;
  bool rates_ = false;
};

}  // namespace gparcade::python
