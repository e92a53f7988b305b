#pragma once

#include <string_view>

namespace gparcade {

std::string_view version();

/// What the user typed to start this program, which may be one of their own with more games.
std::string_view program_name();

}  // namespace gparcade
