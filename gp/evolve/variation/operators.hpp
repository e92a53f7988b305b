#pragma once

#include "gp/evolve/variation/context.hpp"
#include "gp/evolve/variation/edit.hpp"

namespace gparcade {

// The built-in operators. Each gives nothing where it does not apply to the parent.

struct SubtreeCrossover {
  static constexpr auto name = "crossover", help = "a subtree gives way to one from another parent";
  static constexpr double weight = 0.35;
  std::optional<Edit> vary(Tree parent, Tree mate, const OperatorContext& context) const;
};

struct SizeFairCrossover {
  static constexpr auto name = "size_fair", help = "crossover that on average changes no size";
  std::optional<Edit> vary(Tree parent, Tree mate, const OperatorContext& context) const;
};

struct SubtreeMutation {
  static constexpr auto name = "subtree", help = "a subtree gives way to a new random one";
  static constexpr double weight = 0.15;

  explicit SubtreeMutation(Settings& keys)
      : depth(keys.integer("subtree_depth", 3, {1, 32}, "the most levels that subtree mutation grows")) {}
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
  static constexpr double weight = 0.2;
  std::optional<Edit> vary(Tree parent, const OperatorContext& context) const;
};

struct HoistMutation {
  static constexpr auto name = "hoist", help = "a subtree gives way to a part of itself";
  static constexpr double weight = 0.03;
  std::optional<Edit> vary(Tree parent, const OperatorContext& context) const;
};

struct ShrinkMutation {
  static constexpr auto name = "shrink", help = "a subtree gives way to a terminal";
  static constexpr double weight = 0.05;
  std::optional<Edit> vary(Tree parent, const OperatorContext& context) const;
};

struct ConstantMutation {
  static constexpr auto name = "constant", help = "a constant or a parameter is nudged";
  static constexpr double weight = 0.1;
  std::optional<Edit> vary(Tree parent, const OperatorContext& context) const;
};

struct TuningMutation {
  static constexpr auto name = "tune", help = "one constant or all take a step, of a size that is drawn too";
  static constexpr double weight = 0.15;
  std::optional<Edit> vary(Tree parent, const OperatorContext& context) const;
};

struct TermMutation {
  static constexpr auto name = "term",
                        help = "a number gains a term: a constant, often small, times new code";
  static constexpr double weight = 0.1;
  std::optional<Edit> vary(Tree parent, const OperatorContext& context) const;
};

struct Reproduction {
  static constexpr auto name = "copy", help = "the child is its parent";
  std::optional<Edit> vary(Tree parent, const OperatorContext& /*context*/) const {
    return Edit{parent.data(), parent};
  }
};

}  // namespace gparcade
