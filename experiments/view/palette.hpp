#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "gp/game/picture.hpp"

namespace gparcade::view {

struct Shade {
  Colour colour = Colour::black;
  std::uint32_t rgb = 0;
  int of_256 = 0;  ///< The terminal colour that stands for it, where there are 256,
  int of_8 = 0;    ///< and where there are only 8.

  std::uint8_t red() const { return rgb >> 16; }
  std::uint8_t green() const { return rgb >> 8; }
  std::uint8_t blue() const { return rgb; }
  std::string css() const;
};

/// Every colour but `clear`.
std::span<const Shade> palette();

/// A colour's place in the palette. A letter that is no colour is black.
std::uint8_t index_of(Colour colour);
inline const Shade& shade_of(Colour colour) { return palette()[index_of(colour)]; }

}  // namespace gparcade::view
