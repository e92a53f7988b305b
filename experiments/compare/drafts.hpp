#pragma once

#include "experiments/results/comparison.hpp"
#include "gp/support/value.hpp"

namespace gparcade {

/// A variant before it is validated.
struct Draft {
  std::string name;
  Place place;
  Value config;
  std::vector<GridLabel> labels;
};

/// A variant's key that lists its labels, each as COLUMN=TEXT.
constexpr auto labels_key = "labels";

/// The base config with each variant's changes laid over it; where there are no variants, the base alone.
std::vector<Draft> named_drafts(const Value& variants, const Value& base);
/// Each draft at each point of the grid.
std::vector<Draft> crossed(const std::vector<Draft>& drafts, const Value& grid);

}  // namespace gparcade
