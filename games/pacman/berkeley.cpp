#include "games/pacman/berkeley.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gparcade::pacman {
namespace {

constexpr std::u32string_view ghost_letters = U"G1234";

bool has_any(const Drawing& drawing, std::u32string_view letters) {
  return std::ranges::any_of(
      drawing.maze, [&](const Row& row) { return row.tiles.find_first_of(letters) != std::u32string::npos; });
}

}  // namespace

bool is_berkeley(const Drawing& drawing) {
  const auto is_theirs = [](const Row& row) {
    return row.tiles.find_first_not_of(U"% .oPG1234") == std::u32string::npos;
  };
  return drawing.markers.empty() && std::ranges::all_of(drawing.maze, is_theirs) &&
         has_any(drawing, U"P1234");
}

void translate_berkeley(const TextFile& file, Drawing& drawing) {
  // There the first row gives the width, and some files have more wall after that.
  const std::size_t width = drawing.maze.front().tiles.size();
  const auto fits = [&](const Row& row) {
    return row.tiles.size() <= width || row.tiles.find_first_not_of(U'%', width - 1) == std::u32string::npos;
  };
  if (std::ranges::all_of(drawing.maze, fits)) drawing.width = static_cast<int>(width);

  int start_line = 0;
  for (Row& row : drawing.maze) {
    row.tiles = row.tiles.substr(0, drawing.width);
    for (int column = 1; char32_t& tile : row.tiles) {
      if (tile == U'P' && start_line != 0)
        throw InputError({file.name, row.line, column},
                         fmt::format("a second P, the first being on line {}; in a maze without an S, P is "
                                     "Pac-Man's start, as in Berkeley's .lay files",
                                     start_line));
      if (tile == U'P') start_line = row.line;
      tile = tile == U'P' ? U'S' : ghost_letters.find(tile) != std::u32string_view::npos ? U'G' : tile;
      ++column;
    }
  }
  if (start_line == 0)
    file.reject(1, "this Berkeley maze has no P for Pac-Man; those of the capture contest are for two teams");
}

}  // namespace gparcade::pacman
