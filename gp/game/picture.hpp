#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>
#include "gp/game/controls.hpp"

namespace gparcade {

/// The palette of all games. Each colour's value is its letter in a sprite.
enum class Colour : char {
  clear = '.',
  black = 'k',
  night = 'n',
  slate = 'N',
  dark_grey = 'd',
  grey = 'e',
  light_grey = 'l',
  white = 'w',
  red = 'r',
  dark_red = 'R',
  orange = 'o',
  yellow = 'y',
  gold = 'Y',
  lime = 'i',
  green = 'g',
  dark_green = 'G',
  forest = 'f',
  deep_forest = 'F',
  cyan = 'c',
  teal = 'C',
  blue = 'b',
  dark_blue = 'B',
  sky = 's',
  haze = 'S',
  pink = 'p',
  violet = 'v',
  dark_violet = 'V',
  tan = 't',
  brown = 'm',
  dark_brown = 'M',
  umber = 'u',
};

/// Sprites are drawn facing right. `left` mirrors them; `up` and `down` turn them.
enum class Facing : std::uint8_t { up, left, down, right };

/// How a thing looks. Its texts must outlive the picture, as literals do.
struct Sprite {
  /// Rows of colour letters, parted by spaces; `#` is the ink. They are stretched over the figure's box.
  std::string_view pixels;
  /// What a terminal shows, repeated over the box. `\n` parts rows, and `|` parts a form for each Facing.
  std::string_view glyphs;
  Colour ink = Colour::white;
  Colour paper = Colour::clear;  ///< Behind the glyphs.

  int columns() const { return static_cast<int>(std::min(pixels.find(' '), pixels.size())); }
  int rows() const { return static_cast<int>(pixels.size() + 1) / (columns() + 1); }
  constexpr Sprite in(Colour colour) const { return {pixels, glyphs, colour, paper}; }
  /// A filled box that a terminal leaves out.
  static constexpr Sprite plain(Colour colour) { return {"#", "", colour}; }
};

/// In the game's own units, whatever they are. y grows downward.
struct Box {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  float middle_x() const { return x + width / 2; }
  float middle_y() const { return y + height / 2; }
  Box grown(float margin) const { return {x - margin, y - margin, width + 2 * margin, height + 2 * margin}; }
  /// A box of at most the given size, within this one and as nearly centred on `focus` as it can be.
  Box part_around(const Box& focus, float most_width, float most_height) const {
    const float w = std::min(width, most_width), h = std::min(height, most_height);
    return {x + std::clamp(focus.middle_x() - w / 2 - x, 0.0F, width - w),
            y + std::clamp(focus.middle_y() - h / 2 - y, 0.0F, height - h), w, h};
  }
  bool operator==(const Box&) const = default;
};

struct Figure {
  Sprite sprite;
  Box box;
  Facing facing = Facing::right;
  /// If it is not 0, the figure glides from where the nearest of its group stood a tick before.
  int group = 0;
};

/// A short ASCII text, centred on a point.
struct Label {
  std::string text;
  float x = 0;
  float y = 0;
  Colour colour = Colour::white;
};

/// One moment of a game, as every viewer gets it. A game's `draw` fills it in.
struct Picture {
  /// An item of the status line.
  struct Gauge {
    std::string name;
    std::string value;
  };

  // What the viewer asks for.
  bool whole_level = false;
  std::string part;      ///< Of the whole level, as in `Preview`.
  std::string switched;  ///< The key of one of the game's switches, once for each press.

  Box view;         ///< The part of the world that is shown. Its size must not change during an episode.
  Box focus;        ///< The player, whom a small terminal follows.
  float tile = 16;  ///< The side of a tile. Nothing glides further than two of them.
  float column_width = 8;  ///< What one character of a terminal covers; it is twice as high.
  Colour background = Colour::black;
  std::vector<Figure> figures;  ///< From back to front.
  std::vector<Label> labels;
  std::vector<Gauge> gauges;         ///< They follow the score. The time played is added if none is "Time".
  std::vector<std::string> details;  ///< Lines for the panel beside the game.

  bool is_blank() const { return view.width <= 0 || view.height <= 0; }
  int presses(char key) const { return static_cast<int>(std::count(switched.begin(), switched.end(), key)); }
  Box cell(int column, int row) const { return {tile * column, tile * row, tile, tile}; }
  void gauge(std::string name, std::int64_t value) {
    gauges.push_back({std::move(name), std::to_string(value)});
  }

  /// Shows a level of tiles: all of it, or the part around the player if it is too large for a screen.
  void frame(int columns, int rows, Box player) {
    focus = player;
    view = {0, 0, tile * columns, tile * rows};
    if (!whole_level) view = view.part_around(focus, 48 * tile, 36 * tile);
  }
  /// Whether it is in view or about to be. A picture needs nothing else.
  bool is_near_view(const Box& box) const {
    const Box near = view.grown(2 * tile);
    return box.x < near.x + near.width && near.x < box.x + box.width && box.y < near.y + near.height &&
           near.y < box.y + box.height;
  }
  /// Visits the level's cells that are in view or about to be, column by column.
  template <class Visit>
  void for_cells_in_view(int columns, int rows, Visit visit) const {
    const Box near = view.grown(2 * tile);
    const auto index = [this](float at, int count) {
      return std::clamp(static_cast<int>(at / tile), 0, count);
    };
    for (int column = index(near.x, columns); column < index(near.x + near.width, columns); ++column)
      for (int row = index(near.y, rows); row < index(near.y + near.height, rows); ++row) visit(column, row);
  }
};

}  // namespace gparcade
