#pragma once

#include <string_view>

namespace gparcade::platformer {

/// The keys that are down on one tick, as a sum of `key::` bits. This is the game's Action.
using Keys = int;

namespace key {
constexpr Keys none = 0;
constexpr Keys left = 1;
constexpr Keys right = 2;
constexpr Keys down = 4;
constexpr Keys jump = 8;
constexpr Keys sprint = 16;  ///< It also shoots, and carries a shell.

/// In the order of the bits.
constexpr std::string_view letters = "LRDJS";
}  // namespace key

constexpr bool has(Keys keys, Keys any) { return (keys & any) != 0; }
constexpr Keys when(bool condition, Keys keys) { return condition ? keys : key::none; }

}  // namespace gparcade::platformer
