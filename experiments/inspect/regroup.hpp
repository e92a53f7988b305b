#pragma once

#include <optional>

#include "gp/program/program.hpp"

namespace gparcade {

/// Whether a node is a conditional on the game's packed readings.
bool asks_reading(const Node& node, const Language& language);

/// Such conditionals, nested, only choose among the actions below them. This finds the smallest tree of
/// `conditionals` that makes the same choice for each of `patterns`, and gives it if it is smaller than
/// `top`. It spends `steps_left`, and gives nothing if they run out.
std::optional<Program> regrouped(const Node& top, const Patterns& patterns,
                                 std::span<const PrimitiveId> conditionals, const Language& language,
                                 std::int64_t& steps_left);

}  // namespace gparcade
