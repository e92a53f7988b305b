#pragma once

#include <string>
#include <vector>

#include "gp/support/text.hpp"

namespace gparcade::pacman {

struct Row {
  int line = 0;
  std::u32string tiles;  ///< Without trailing spaces.
};

/// The characters of a maze file, not yet given a meaning.
struct Drawing {
  std::vector<Row> maze;
  std::vector<Row> markers;  ///< Empty, or as many as in `maze`.
  int width = 0;
};

/// Throws InputError for text that is not UTF-8 and for a size out of range.
Drawing read_drawing(const TextFile& file);
std::string text_of(const std::vector<Row>& rows);

/// A character in quotes, with its code point, for messages.
std::string described(char32_t character);

}  // namespace gparcade::pacman
