#pragma once

#include "gp/evolve/init/creation.hpp"

namespace gparcade {

/// Reads the keys under `functions`, and adds to the language what programs need to define and call them.
void add_evolved_functions(Settings& settings, Language& language);

/// The parts of a run's programs that evolve apart: one tree, or each defined function's body and then the
/// main expression. Operators work within one branch, and crossover joins like with like.
class Architecture {
 public:
  struct Branch {
    Type type = Type::action;
    PrimitiveSet primitives;
  };

  /// Reads the limits from `population`.
  Architecture(const Settings& settings, const PrimitiveSet& primitives);

  const Branch& branch(int index) const { return branches_[index]; }
  int draw_branch(Random& random) const { return root_ ? random.below(branches_.size()) : 0; }
  Tree part(Tree program, int branch) const { return root_ ? program.front().child(branch).tree() : program; }

  /// Fills the empty program with a random one.
  void create(const Creation& creation, Random& random, Program& program) const;
  /// A plain program in this architecture, with random functions that it does not call yet.
  Program adopt(Tree plain, Random& random) const;
  /// False for one whose calls would expand to more than ten times the limit on nodes.
  bool admits(Tree program) const { return !root_ || expands_in_bounds(program); }
  /// Whether a plain program keeps to the limits once it is adopted.
  bool has_room_for(Tree plain) const;

  /// Those of an island of this age. Under `max_nodes: auto` its programs start small, and may grow as it
  /// ages.
  Limits limits_at(int age) const;

  Limits limits;  ///< At any age.

 private:
  bool expands_in_bounds(Tree program) const;
  Limits branch_limits() const;

  bool grows_ = false;
  std::optional<PrimitiveId> root_;
  std::vector<Branch> branches_;
};

}  // namespace gparcade
