#include "experiments/inspect/tidy_tree.hpp"

#include <algorithm>

namespace gparcade {
namespace {

struct Extent {
  double left = 0;
  double right = 0;
};
/// How far a subtree reaches on each of its levels, from the top.
using Outline = std::vector<Extent>;

/// Sets `next` to the right of `row`, which then outlines both, and gives how far it had to move.
double pack(Outline& row, const Outline& next, double gap) {
  const std::size_t shared = std::min(row.size(), next.size());
  double shift = 0;
  for (std::size_t level = 0; level < shared; ++level)
    shift = std::max(shift, row[level].right + gap - next[level].left);
  for (std::size_t level = 0; level < next.size(); ++level) {
    if (level >= shared) row.push_back({next[level].left + shift});
    row[level].right = next[level].right + shift;
  }
  return shift;
}

}  // namespace

std::vector<double> tidy_tree(const std::vector<SizedNode>& nodes, double gap) {
  std::vector<std::vector<std::size_t>> children(nodes.size());
  for (std::size_t node = 1; node < nodes.size(); ++node) children[nodes[node].parent].push_back(node);

  // From the leaves up, each x is relative to the parent's.
  std::vector<double> x(nodes.size());
  std::vector<Outline> outlines(nodes.size());
  for (std::size_t node = nodes.size(); node-- > 0;) {
    Outline row;
    for (const std::size_t child : children[node])
      x[child] = pack(row, Outline(std::move(outlines[child])), gap);
    const double middle = children[node].empty() ? 0 : x[children[node].back()] / 2;
    for (const std::size_t child : children[node]) x[child] -= middle;
    outlines[node] = {{-nodes[node].width / 2, nodes[node].width / 2}};
    for (const Extent& level : row) outlines[node].push_back({level.left - middle, level.right - middle});
  }

  x[0] = -std::ranges::min(outlines[0], {}, &Extent::left).left;
  for (std::size_t node = 1; node < nodes.size(); ++node) x[node] += x[nodes[node].parent];
  return x;
}

}  // namespace gparcade
