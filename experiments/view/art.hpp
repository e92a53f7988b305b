#pragma once

#include <map>
#include <tuple>

#include "gp/game/picture.hpp"

namespace gparcade::view {

/// A sprite's pixels, inked and turned the way it faces.
class Art {
 public:
  Art(const Sprite& sprite, Facing facing)
      : sprite_(sprite), facing_(facing), columns_(sprite.columns()), rows_(sprite.rows()) {}

  int width() const { return is_turned() ? rows_ : columns_; }
  int height() const { return is_turned() ? columns_ : rows_; }

  /// Calls `visit(x, y, length, colour)` for each level run of one colour.
  template <class Visit>
  void for_each_run(Visit visit) const {
    for (int y = 0; y < height(); ++y) {
      for (int x = 0, end = 0; x < width(); x = end) {
        const Colour colour = at(x, y);
        while (end < width() && at(end, y) == colour) ++end;
        if (colour != Colour::clear) visit(x, y, end - x, colour);
      }
    }
  }

 private:
  bool is_turned() const { return facing_ == Facing::up || facing_ == Facing::down; }

  Colour at(int x, int y) const {
    const int along = is_turned() ? y : x, row = is_turned() ? x : y;
    const int column = facing_ == Facing::left || facing_ == Facing::up ? columns_ - 1 - along : along;
    const char letter = sprite_.pixels[row * (columns_ + 1) + column];
    return letter == '#' ? sprite_.ink : static_cast<Colour>(letter);
  }

  Sprite sprite_;
  Facing facing_;
  int columns_;
  int rows_;
};

/// Numbers figures by how they look, so that a file holds each look once.
class Looks {
 public:
  /// Calls `define(number)` the first time that it meets a look.
  template <class Define>
  int number_of(const Figure& figure, Define define) {
    const auto [entry, is_new] = numbers_.try_emplace(look_of(figure), static_cast<int>(numbers_.size()));
    if (is_new) define(entry->second);
    return entry->second;
  }

  using Look = std::tuple<const char*, Colour, Facing, float, float>;
  static Look look_of(const Figure& figure) {
    return {figure.sprite.pixels.data(), figure.sprite.ink, figure.facing, figure.box.width,
            figure.box.height};
  }

 private:
  std::map<Look, int> numbers_;
};

}  // namespace gparcade::view
