#pragma once

#include "gp/support/value.hpp"

namespace gparcade {

/// Lays `changes` over a config. Maps merge key by key, and anything else is replaced.
void overlay(Value& config, const Value& changes);
/// Likewise for one dotted key.
void overlay(Value& config, std::string_view key, Value value);

}  // namespace gparcade
