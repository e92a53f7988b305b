#pragma once

#include "gp/support/value.hpp"

namespace gparcade {

/// A variant before it is validated.
struct Draft {
  std::string name;
  Place place;
  Value config;
};

/// The base config with each variant's changes laid over it; where there are no variants, the base alone.
std::vector<Draft> named_drafts(const Value& variants, const Value& base);
/// Each draft at each point of the grid.
std::vector<Draft> crossed(const std::vector<Draft>& drafts, const Value& grid);

}  // namespace gparcade
