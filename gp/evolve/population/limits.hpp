#pragma once

#include "gp/program/program.hpp"

namespace gparcade {

constexpr int max_evolved_nodes = 20'000;

/// What no program of a run exceeds.
struct Limits {
  int max_depth = 17;
  int max_nodes = 300;

  bool allow(std::size_t nodes, int depth) const {
    return nodes <= static_cast<std::size_t>(max_nodes) && depth <= max_depth;
  }
};

}  // namespace gparcade
