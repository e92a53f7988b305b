#pragma once

#include "gp/evolve/init/growth.hpp"

namespace gparcade {

/// The bounds from which each first program draws its depth or its nodes.
struct InitialSize {
  InitialSize(Settings& keys, const std::string& measure, int least_by_default, int most_by_default,
              int limit);

  int draw(int limit, Random& random) const {
    return random.between(std::min(least, limit), std::min(most, limit));
  }

  int least;
  int most;
};

/// Koza's three methods.
class ByDepth {
 public:
  /// Without a shape, each tree draws its own.
  ByDepth(Settings& keys, std::optional<Shape> shape)
      : depth_(keys, "depth", 2, 6, max_program_depth), shape_(shape) {}
  void create(const Grower& grower, Type type) const;

 private:
  InitialSize depth_;
  std::optional<Shape> shape_;
};

struct RampedInit : ByDepth {
  static constexpr auto name = "ramped", help = "half full and half grow";
  explicit RampedInit(Settings& keys) : ByDepth(keys, std::nullopt) {}
};

struct FullInit : ByDepth {
  static constexpr auto name = "full", help = "functions down to the last level";
  explicit FullInit(Settings& keys) : ByDepth(keys, Shape::full) {}
};

struct GrowInit : ByDepth {
  static constexpr auto name = "grow", help = "any primitive at each node";
  explicit GrowInit(Settings& keys) : ByDepth(keys, Shape::grown) {}
};

/// Luke's PTC2: puts functions in random open places until the tree will have about the size that it drew,
/// and then closes the rest with terminals.
struct Ptc2Init {
  static constexpr auto name = "ptc2", help = "a tree of a size that is drawn first";

  explicit Ptc2Init(Settings& keys) : nodes(keys, "nodes", 3, 30, max_evolved_nodes) {}
  void create(const Grower& grower, Type type) const;

  InitialSize nodes;
};

}  // namespace gparcade
