#pragma once

#include <string>

#include "gp/game/picture.hpp"

namespace gparcade::view {

/// A whole SVG file.
std::string svg_of(const Picture& picture);

}  // namespace gparcade::view
