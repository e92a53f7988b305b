#pragma once

#include "gp/support/value.hpp"

namespace gparcade {

/// Lays `changes` over a config. Maps merge key by key, and anything else is replaced.
void overlay(Value& config, const Value& changes);

}  // namespace gparcade
