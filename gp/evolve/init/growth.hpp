#pragma once

#include "gp/evolve/population/limits.hpp"
#include "gp/evolve/population/primitive_set.hpp"
#include "gp/support/random.hpp"

namespace gparcade {

/// A full tree uses functions until its last level. A grown one picks freely at each node.
enum class Shape : std::uint8_t { full, grown };

/// Appends random code to a program.
struct Grower {
  const PrimitiveSet& primitives;
  const Limits& limits;
  Random& random;
  Program& program;

  /// A tree of at most `depth` levels, or of the fewest that its type allows.
  /// False if it gave up because the program outgrew the limit on nodes.
  bool tree(Type type, int depth, Shape shape) const;
  bool argument(const Slot& slot, int depth, Shape shape) const;
  /// Starts a subtree as `open` does; a constant gets its value.
  std::size_t root(PrimitiveId id) const;
};

/// A value for a parameter or a constant: within range, and short to write.
float tidy_literal(double value, const Slot& slot);
/// The range of a language's constants, as if they were parameters.
Slot constant_slot(const Language& language);

}  // namespace gparcade
