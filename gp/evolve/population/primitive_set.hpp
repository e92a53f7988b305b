#pragma once

#include <array>
#include <span>
#include <vector>

#include "gp/program/language.hpp"
#include "gp/support/random.hpp"

namespace gparcade {

/// The primitives that a run may put in its programs: the config's key `primitives`.
class PrimitiveSet {
 public:
  PrimitiveSet(Settings& settings, const Language& language);

  const Language& language() const { return *language_; }
  /// In the language's order, so that the order in a config changes nothing.
  const std::vector<PrimitiveId>& members() const { return members_; }

  /// This set and some more, which may be a program's own functions and arguments.
  PrimitiveSet with(const std::vector<PrimitiveId>& more) const;
  /// One of the choices, by their weights.
  PrimitiveId draw(std::span<const PrimitiveId> choices, Random& random) const;

  /// Those of a type that can head a tree of at most `depth` levels. The terminals come first.
  std::span<const PrimitiveId> fitting(Type type, int depth) const;
  /// Those that have no arguments but parameters.
  std::span<const PrimitiveId> terminals(Type type) const { return fitting(type, 1); }
  std::span<const PrimitiveId> functions(Type type, int depth) const {
    return depth > 1 ? fitting(type, depth).subspan(terminals(type).size()) : std::span<const PrimitiveId>();
  }
  bool can_build(Type type) const { return least_depth(type) < impossible.depth; }
  int least_depth(Type type) const { return smallest_[static_cast<int>(type)].depth; }
  /// The fewest nodes in a tree of the least depth.
  int least_nodes(Type type) const { return smallest_[static_cast<int>(type)].nodes; }

 private:
  struct Extent {
    int depth = 0;
    int nodes = 0;
    auto operator<=>(const Extent&) const = default;
  };
  static constexpr Extent impossible{1 << 20, 1 << 20};
  static constexpr int type_count = 4;

  Extent smallest_under(PrimitiveId id) const;
  void read_weights(const Value& weights);
  void measure_smallest_trees();
  void reject_if_incomplete(const Settings& settings) const;

  const Language* language_;
  std::vector<PrimitiveId> members_;
  std::vector<double> weights_;  ///< By id; empty where all are equal.
  std::array<Extent, type_count> smallest_{impossible, impossible, impossible, Extent{0, 1}};
  std::array<std::vector<PrimitiveId>, type_count> by_depth_;
  std::array<std::vector<int>, type_count> depths_;
};

}  // namespace gparcade
