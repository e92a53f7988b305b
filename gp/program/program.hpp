#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "gp/program/language.hpp"

namespace gparcade {

constexpr int max_program_nodes = 65'535;
constexpr int max_program_depth = 1'000;

struct Node;
/// A program or a part of one, flat in prefix order.
using Tree = std::span<const Node>;
using Program = std::vector<Node>;

/// A node's descendants follow it in memory, so a reference to a node stands for its whole subtree.
struct Node {
  // Trivial, so that the library copies nodes with memmove.
  Node() = default;
  constexpr explicit Node(PrimitiveId id, std::uint16_t nodes = 1, std::uint32_t bits = 0)
      : primitive(id), size(nodes), detail(bits) {}

  PrimitiveId primitive;
  std::uint16_t size;    ///< Of the subtree.
  std::uint32_t detail;  ///< A literal's value, or an inner node's height.

  static Node literal(Op kind, float value) {
    // Adding 0 turns -0 into 0, so that equal values have equal bits.
    return Node(id_of(kind), 1, std::bit_cast<std::uint32_t>(value + 0.0F));
  }
  bool is(Op built_in) const { return primitive == id_of(built_in); }
  bool is_literal() const { return is(Op::constant) || is(Op::parameter); }
  float value() const { return std::bit_cast<float>(detail); }
  /// A leaf has height 1. Parameters add none.
  int height() const { return size > 1 ? static_cast<int>(detail) : static_cast<int>(!is(Op::parameter)); }

  bool is_inner() const { return (int{size > 1} & int{detail > 1}) != 0; }

  Tree tree() const { return {this, size}; }
  const Node& next_sibling() const { return this[size]; }
  const Node& child(int index) const {
    const Node* found = this + 1;
    while (index-- > 0) found += found->size;
    return *found;
  }

  struct Children {
    struct Iterator {
      const Node* node;
      const Node& operator*() const { return *node; }
      void operator++() { node += node->size; }
      bool operator==(const Iterator&) const = default;
    };
    Iterator begin() const { return {parent + 1}; }
    Iterator end() const { return {parent + parent->size}; }
    const Node* parent;
  };
  Children children() const { return {this}; }

  bool operator==(const Node&) const = default;
};

inline int depth_of(Tree program) { return program.front().height(); }
inline Program copy_of(Tree tree) { return {tree.begin(), tree.end()}; }
inline bool same(Tree a, Tree b) { return std::ranges::equal(a, b); }
inline void append(Program& program, Tree tree) { program.insert(program.end(), tree.begin(), tree.end()); }

/// Works out a node's height again from its children's.
inline void remeasure(Node& node) {
  if (node.size == 1) return;
  int tallest = 0;
  for (const Node& child : node.children()) tallest = std::max(tallest, child.height());
  node.detail = tallest + 1;
}

/// To build a subtree: `open` its root, append its children, and `close` the position that `open` gave.
inline std::size_t open(Program& program, PrimitiveId primitive) {
  program.emplace_back(primitive);
  return program.size() - 1;
}
inline void close(Program& program, std::size_t position) {
  program[position].size = static_cast<std::uint16_t>(program.size() - position);
  remeasure(program[position]);
}

}  // namespace gparcade
