#pragma once

#include "gp/evolve/variation/context.hpp"
#include "gp/evolve/variation/edit.hpp"

namespace gparcade {

// The built-in operators. Each gives nothing where it does not apply to the parent.

struct SubtreeCrossover {
  static constexpr auto name = "crossover", help = "a subtree gives way to one from another parent";
  static constexpr double weight = 0.7;
  std::optional<Edit> vary(Tree parent, Tree mate, const OperatorContext& context) const;
};

struct SizeFairCrossover {
  static constexpr auto name = "size_fair", help = "crossover that on average changes no size";
  std::optional<Edit> vary(Tree parent, Tree mate, const OperatorContext& context) const;
};

struct SubtreeMutation {
  static constexpr auto name = "subtree", help = "a subtree gives way to a new random one";
  static constexpr double weight = 0.2;

  explicit SubtreeMutation(Settings& keys)
      : depth(keys.integer("subtree_depth", 4, {1, 32}, "the most levels that subtree mutation grows")) {}
  std::optional<Edit> vary(Tree parent, const OperatorContext& context) const;

  int depth;
};

struct PointMutation {
  static constexpr auto name = "point", help = "one node changes, and keeps its arguments";
  static constexpr double weight = 0.1;
  std::optional<Edit> vary(Tree parent, const OperatorContext& context) const;
};

struct InsertionMutation {
  static constexpr auto name = "insertion",
                        help = "a new function goes above a node, with small new siblings";
  std::optional<Edit> vary(Tree parent, const OperatorContext& context) const;
};

struct HoistMutation {
  static constexpr auto name = "hoist", help = "a subtree gives way to a part of itself";
  std::optional<Edit> vary(Tree parent, const OperatorContext& context) const;
};

struct ShrinkMutation {
  static constexpr auto name = "shrink", help = "a subtree gives way to a terminal";
  std::optional<Edit> vary(Tree parent, const OperatorContext& context) const;
};

struct ConstantMutation {
  static constexpr auto name = "constant", help = "a constant or a parameter is nudged";
  std::optional<Edit> vary(Tree parent, const OperatorContext& context) const;
};

struct Reproduction {
  static constexpr auto name = "copy", help = "the child is its parent";
  std::optional<Edit> vary(Tree parent, const OperatorContext& /*context*/) const {
    return Edit{parent.data(), parent};
  }
};

}  // namespace gparcade
