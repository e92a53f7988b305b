#pragma once

#include <string>
#include <string_view>

#include "gp/support/value.hpp"

namespace gparcade {

constexpr int max_extends = 32;

/// A YAML file or a preset, laid over all that it `extends`.
Value load_config(const std::string& file_or_preset);

/// Lays `changes` over a config. Maps merge key by key, and anything else is replaced.
void overlay(Value& config, const Value& changes);

/// Sets one key from text such as `population.size=100` or `primitives=[do, turn-left]`.
void assign(Value& config, std::string_view key_equals_value);

}  // namespace gparcade
