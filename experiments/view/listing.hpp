#pragma once

#include "experiments/view/screen.hpp"
#include "gp/program/program.hpp"

namespace gparcade::view {

constexpr Colour lit_colour = Colour::yellow;

/// The program's text with the nodes that run lit. If it has too many lines, the branches that do not run are
/// folded, and if that is not enough it scrolls to the action that is played. Lines may be too long.
TextLines listing_of(Tree program, const Language& language, const std::vector<bool>& lit, Size room);

}  // namespace gparcade::view
