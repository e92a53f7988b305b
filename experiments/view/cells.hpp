#pragma once

#include "experiments/view/screen.hpp"

namespace gparcade::view {

struct Cell {
  std::string character = " ";
  Colour ink = Colour::white;
  Colour paper = Colour::black;
};

/// A grid of coloured characters.
class Cells {
 public:
  explicit Cells(Size size) : size_(size), cells_(size.width * size.height) {}

  Size size() const { return size_; }
  const Cell& at(int x, int y) const { return cells_[y * size_.width + x]; }
  /// A clear paper keeps what is there. Does nothing outside the grid.
  void put(int x, int y, std::string_view character, Colour ink, Colour paper = Colour::clear);
  void fill(Area area, Colour paper);
  void write(const TextLine& line, int x, int y);
  /// Without colours or trailing spaces.
  std::string text() const;

 private:
  Size size_;
  std::vector<Cell> cells_;
};

/// The picture in characters. If that would be larger than `most`, the part around the player.
Cells cells_of(const Picture& picture, Size most = {1 << 16, 1 << 16});

/// The screen in a terminal of this size.
Cells cells_of(const Screen& screen, Size size);

}  // namespace gparcade::view
