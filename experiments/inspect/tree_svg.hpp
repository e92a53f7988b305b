#pragma once

#include "experiments/inspect/diagram.hpp"

namespace gparcade {

/// The tree from the top down, with a key to its heat if it has any.
std::string as_svg(const Diagram& diagram);

}  // namespace gparcade
