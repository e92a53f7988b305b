#pragma once

#include "experiments/inspect/diagram.hpp"

namespace gparcade {

std::string as_text_tree(const Diagram& diagram);
std::string as_dot(const Diagram& diagram);

}  // namespace gparcade
