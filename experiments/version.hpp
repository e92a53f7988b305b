#pragma once

#include <string_view>

namespace gparcade {

std::string_view version();

}  // namespace gparcade
