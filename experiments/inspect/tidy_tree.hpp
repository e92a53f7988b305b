#pragma once

#include <vector>

namespace gparcade {

/// A node of a tree to lay out. Nodes come in prefix order, and the root's parent is -1.
struct SizedNode {
  int parent = -1;
  double width = 0;
};

/// The x of each node's centre, after Reingold and Tilford: subtrees stand as close as their outlines allow,
/// and a parent is centred over its children. The leftmost edge is at 0.
std::vector<double> tidy_tree(const std::vector<SizedNode>& nodes, double gap);

}  // namespace gparcade
