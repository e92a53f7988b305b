#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "gp/game/picture.hpp"

namespace gparcade::view {

/// In pixels or in characters.
struct Size {
  int width = 0;
  int height = 0;

  bool operator==(const Size&) const = default;
};

struct Area {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  bool empty() const { return width <= 0 || height <= 0; }
  Area inset(int margin) const { return {x + margin, y + margin, width - 2 * margin, height - 2 * margin}; }
  Area within(const Area& other) const {
    const int left = std::max(x, other.x), top = std::max(y, other.y);
    return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
  }
};

/// Halves go up on both sides of 0, so that things keep their distances as they cross it.
inline int rounded(float value) { return static_cast<int>(std::floor(value + 0.5F)); }

struct Span {
  std::string text;
  Colour colour = Colour::light_grey;
};
using TextLine = std::vector<Span>;
using TextLines = std::vector<TextLine>;

/// Views into UTF-8 text, one for each character.
std::vector<std::string_view> characters_of(std::string_view text);
int width_of(const TextLine& line);
std::string text_of(const TextLine& line);

class Panel;

/// All that a viewer shows at one moment.
struct Screen {
  Picture picture;
  TextLine status;
  TextLine footer;
  const Panel* panel = nullptr;  ///< Beside the game, if there is one.
  TextLines notice;              ///< In a box over the game.

  bool has_picture() const { return !picture.is_blank(); }
  /// In characters.
  Size notice_size() const;
  /// Where a notice of this size goes: on the game, clear of the player if it can be, and within the screen.
  Area place_notice(Size size, Area game, Size screen) const;
};

}  // namespace gparcade::view
