#pragma once

#include "gp/evolve/breeding/birth.hpp"
#include "gp/evolve/breeding/settings.hpp"

namespace gparcade {

/// One try at one child: its parents and its operator, which are chosen without reading any program.
class Mating {
 public:
  Mating(Random random, const BreedingSettings& breeding, const Population& parents, const Selector& select)
      : random_(random),
        breeding_(breeding),
        parent_(member_of(select(random_), parents)),
        branch_(breeding.architecture.draw_branch(random_)),
        operator_(breeding.variation.draw_operator(random_)),
        mate_(operator_.needs_mate ? member_of(select(random_), parents) : parent_) {
    __builtin_prefetch(&parent_);
    __builtin_prefetch(&mate_);
  }

  Tree parent() const { return parent_.program; }
  Birth birth() const {
    return {static_cast<int>(&operator_ - breeding_.variation.operators.data()), parent_.merit.fitness};
  }

  // g++ drops a call that does nothing but prefetch, unless it is inlined first.
  [[gnu::always_inline]] void fetch_programs() const {
    constexpr std::size_t nodes_in_a_line = 64 / sizeof(Node), most_nodes = 128;
    for (const Tree program : {parent_.program, mate_.program})
      for (std::size_t node = 0; node < std::min(program.size(), most_nodes); node += nodes_in_a_line)
        __builtin_prefetch(&program[node]);
  }

  /// Appends the child to `nodes`. False if the operator does not apply, or the child breaks a limit.
  bool vary(Limits limits, Program& scratch, Program& nodes) {
    // A seed program or a migrant may be larger than the island's own have become.
    limits.max_nodes = std::max<int>(limits.max_nodes, std::ssize(parent_.program));
    const Architecture& architecture = breeding_.architecture;
    const OperatorContext context{{architecture.branch(branch_).primitives, limits, random_, scratch},
                                  breeding_.variation.inner_points};

    scratch.clear();
    const std::optional<Edit> edit = operator_.vary(architecture.part(parent_.program, branch_),
                                                    architecture.part(mate_.program, branch_), context);
    if (!edit) return false;

    const std::size_t before = nodes.size();
    if (apply(parent_.program, *edit, limits, nodes) && architecture.admits(Tree(nodes).subspan(before)))
      return true;
    nodes.resize(before);
    return false;
  }

 private:
  static const Individual& member_of(std::size_t selected, const Population& parents) {
    if (selected >= parents.size())
      throw std::logic_error("the selection method chose a parent that the population does not have");
    return parents[selected];
  }

  // The choices are drawn in this order.
  Random random_;
  const BreedingSettings& breeding_;
  const Individual& parent_;
  int branch_;
  const VariationOperator& operator_;
  const Individual& mate_;
};

}  // namespace gparcade
