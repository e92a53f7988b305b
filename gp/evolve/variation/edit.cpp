#include "gp/evolve/variation/edit.hpp"

namespace gparcade {

bool apply(Tree parent, const Edit& edit, const Limits& limits, Program& nodes) {
  const std::size_t position = edit.cut - parent.data();
  std::array<std::uint16_t, max_program_depth> ancestors;
  int depth = 0;
  for (std::size_t at = 0; at != position;) {
    ancestors[depth++] = static_cast<std::uint16_t>(at++);
    while (at + parent[at].size <= position) at += parent[at].size;
  }
  const std::size_t removed = edit.cut->size;
  const std::size_t size = parent.size() - removed + edit.replacement.size();
  if (!limits.allow(size, depth + depth_of(edit.replacement))) return false;

  for (const Tree part : {parent.first(position), edit.replacement, parent.subspan(position + removed)})
    append(nodes, part);
  const std::span<Node> child = std::span(nodes).last(size);

  // Above a node whose height is unchanged, no height changes.
  for (std::size_t below = position; depth > 0; below = ancestors[depth]) {
    Node& ancestor = child[ancestors[--depth]];
    ancestor.size = static_cast<std::uint16_t>(ancestor.size + size - parent.size());
    if (child[below].height() != parent[below].height()) remeasure(ancestor);
  }
  return true;
}

static void write_edited(const Node& node, std::span<const Edit> edits, Program& out) {
  if (const auto edit = std::ranges::find(edits, &node, &Edit::cut); edit != edits.end())
    return append(out, edit->replacement);
  const std::size_t position = out.size();
  out.push_back(node);
  for (const Node& child : node.children()) write_edited(child, edits, out);
  close(out, position);
}

Program edited(Tree program, std::span<const Edit> edits) {
  Program child;
  child.reserve(program.size());
  write_edited(program.front(), edits, child);
  return child;
}

Program edited(Tree program, std::initializer_list<Edit> edits) { return edited(program, std::span(edits)); }

}  // namespace gparcade
