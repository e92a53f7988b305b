#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace gparcade {

/// Such as "1 run" or "30 runs".
inline std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace gparcade
