#pragma once

#include "gp/evolve/population/population.hpp"

namespace gparcade {

/// Children that one task has drawn, until it is known which of them the population takes.
/// Most of a run's memory is programs, so the others must not stay in it.
class Offspring {
 public:
  struct Child {
    int place = 0;  ///< In the population.
    std::size_t first_node = 0;
    std::size_t nodes = 0;  ///< None if the draw came to nothing.
    Hash hash = 0;
    bool taken = false;
  };

  void clear() {
    children.clear();
    nodes_.clear();
  }

  /// `write` appends the child's program, if there is one, to the nodes that it is given.
  template <class Write>
  void add(int place, Write write) {
    const std::size_t first_node = nodes_.size();
    write(nodes_);
    children.push_back({place, first_node, nodes_.size() - first_node});
  }

  Tree program_of(const Child& child) const { return Tree(nodes_).subspan(child.first_node, child.nodes); }

  /// Gives the children that are taken their places, with their programs in an empty block.
  void move_in(std::vector<Individual>& members, Program& block) const {
    std::size_t nodes = 0;
    for (const Child& child : children) nodes += child.taken ? child.nodes : 0;
    block.reserve(nodes);
    for (const Child& child : children) {
      if (!child.taken) continue;
      append(block, program_of(child));
      members[child.place].program = Tree(block).last(child.nodes);
    }
  }

  std::vector<Child> children;

 private:
  Program nodes_;
};

}  // namespace gparcade
