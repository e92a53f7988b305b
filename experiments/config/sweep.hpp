#pragma once

#include <span>
#include <string>
#include <vector>

#include "gp/support/value.hpp"

namespace gparcade {

constexpr std::size_t max_combinations = 1000;

/// A dotted key, and a value for it.
struct Choice {
  std::string key;
  Value value;
};

using Combination = std::vector<Choice>;

/// Such as "game.level=manor, game.coast=2".
std::string listed(const Combination& choices);

/// The values that one key takes in turn.
struct GridAxis {
  std::string key;
  std::vector<Value> values;
};

/// The items of a list, or those of a text such as "1,4,6" or "1-3,9". A file's name is never taken apart.
std::vector<Value> alternatives(const Choice& given);

/// One value from each axis, in every way; the last axis changes fastest. No axes give one empty combination.
std::vector<Combination> combinations(std::span<const GridAxis> axes);

}  // namespace gparcade
