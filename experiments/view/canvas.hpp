#pragma once

#include <cstdint>
#include <vector>

#include "experiments/view/screen.hpp"

namespace gparcade::view {

/// Pixels, each an index into the palette. Nothing is drawn outside `clip`.
class Canvas {
 public:
  explicit Canvas(Size size);

  void fill(Area area, Colour colour);
  void draw(const Sprite& sprite, Facing facing, Area area);
  /// `scale` pixels stand for one of the font's. Gives the x at which the text ends.
  int write(std::string_view text, int x, int y, int scale, Colour colour);

  Size size() const { return size_; }
  const std::vector<std::uint8_t>& pixels() const { return pixels_; }

  Area clip;

 private:
  Size size_;
  std::vector<std::uint8_t> pixels_;
};

}  // namespace gparcade::view
