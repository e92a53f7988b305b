#pragma once

#include <string_view>

namespace gparcade::view {

/// The room that a character takes, gaps included, in the font's pixels.
constexpr int letter_width = 6;
constexpr int line_height = 10;

/// As `Sprite::pixels`: 5 wide, and at most 9 high. All but printable ASCII looks like `?`.
std::string_view letter_pixels(char letter);

}  // namespace gparcade::view
