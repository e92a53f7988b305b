#pragma once

#include "gp/evolve/growth.hpp"

namespace gparcade {

/// How the programs of a first generation are made.
class Creation {
 public:
  explicit Creation(Settings population);

  /// Fills the grower's empty program with one that keeps to its limits.
  void create(const Grower& grower) const;

 private:
  enum class Method : std::uint8_t { ramped, full, grow };

  Method method_;
  int min_depth_;
  int max_depth_;
};

}  // namespace gparcade
