#pragma once

#include "gp/evolve/recipe.hpp"

namespace gparcade {

/// One try at one child: its parents and its operator, which are chosen without reading any program.
class Mating {
 public:
  Mating(Random random, const Recipe& recipe, const Population& parents, const Selector& select)
      : random_(random),
        recipe_(recipe),
        parent_(parents[select(random_)].program),
        branch_(recipe.layout.draw_branch(random_)),
        operator_(recipe.variation.draw_operator(random_)),
        mate_(operator_.needs_mate ? parents[select(random_)].program : parent_) {
    __builtin_prefetch(&parent_);
    __builtin_prefetch(&mate_);
  }

  Tree parent() const { return parent_; }

  // g++ drops a call that does nothing but prefetch, unless it is inlined first.
  [[gnu::always_inline]] void fetch_programs() const {
    constexpr std::size_t nodes_in_a_line = 64 / sizeof(Node), most_nodes = 128;
    for (const Tree program : {parent_, mate_})
      for (std::size_t node = 0; node < std::min(program.size(), most_nodes); node += nodes_in_a_line)
        __builtin_prefetch(&program[node]);
  }

  /// Appends the child to `nodes`. False if the operator does not apply, or the child breaks a limit.
  bool beget(Program& scratch, Program& nodes) {
    const Layout& layout = recipe_.layout;
    const Workshop shop{{layout.branch(branch_).primitives, layout.limits, random_, scratch},
                        recipe_.variation,
                        layout.part(mate_, branch_)};

    scratch.clear();
    const std::optional<Edit> edit = operator_.vary(layout.part(parent_, branch_), shop);
    if (!edit) return false;

    const std::size_t before = nodes.size();
    if (apply(parent_, *edit, layout.limits, nodes) && layout.admits(Tree(nodes).subspan(before)))
      return true;
    nodes.resize(before);
    return false;
  }

 private:
  // The choices are drawn in this order.
  Random random_;
  const Recipe& recipe_;
  const Tree& parent_;
  int branch_;
  const Operator& operator_;
  const Tree& mate_;
};

}  // namespace gparcade
