#include "games/pacman/drawing.hpp"

#include <fmt/format.h>

#include <boost/locale/encoding_utf.hpp>

namespace gparcade::pacman {
namespace {

namespace unicode = boost::locale::conv;

constexpr int min_side = 3;
constexpr int max_side = 128;
constexpr std::size_t max_bytes = 1 << 20;

Row decode(const TextFile& file, Line line) {
  const std::string_view text = line.text.substr(0, line.text.find_last_not_of(" \t") + 1);
  try {
    return {line.number, unicode::utf_to_utf<char32_t>(text.begin(), text.end(), unicode::stop)};
  } catch (const unicode::conversion_error&) {
    file.reject(line.number, "this is not UTF-8 text; save it as UTF-8");
  }
}

int checked_width(const TextFile& file, const std::vector<Row>& rows) {
  std::size_t width = 0;
  for (const Row& row : rows) {
    width = std::max(width, row.tiles.size());
    if (width > max_side)
      throw InputError({file.name, row.line, max_side + 1},
                       fmt::format("the maze is wider than the limit of {} tiles", max_side));
  }
  if (rows.size() > max_side)
    file.reject(rows[max_side].line, fmt::format("the maze is higher than the limit of {} tiles", max_side));
  if (width < min_side || rows.size() < min_side)
    file.reject(1, fmt::format("the maze is {} x {}; its width and height must each be at least {}", width,
                               rows.size(), min_side));
  return static_cast<int>(width);
}

}  // namespace

Drawing read_drawing(const TextFile& file) {
  if (file.text.size() > max_bytes) file.reject(1, "the file is larger than a maze's limit of 1 MiB");
  Drawing drawing;
  int markers_line = 0;
  for (const Line line : file.lines()) {
    const std::string_view text = trimmed(line.text);
    if (text.empty() || text.starts_with(';')) continue;
    if (lower_case(text) != "markers")
      (markers_line == 0 ? drawing.maze : drawing.markers).push_back(decode(file, line));
    else if (markers_line == 0)
      markers_line = line.number;
    else
      file.reject(line.number, "a second line `markers`");
  }
  drawing.width = checked_width(file, drawing.maze);
  if (markers_line != 0 && drawing.markers.size() != drawing.maze.size())
    file.reject(markers_line,
                fmt::format("the markers grid has {} rows, but the maze has {}; blank lines do not count",
                            drawing.markers.size(), drawing.maze.size()));
  return drawing;
}

std::string text_of(const std::vector<Row>& rows) {
  std::string text;
  for (const Row& row : rows) text.append(unicode::utf_to_utf<char>(row.tiles)).append("\n");
  return text;
}

std::string described(char32_t character) {
  return fmt::format("{} (U+{:04X})", in_quotes(unicode::utf_to_utf<char>(std::u32string(1, character))),
                     static_cast<std::uint32_t>(character));
}

}  // namespace gparcade::pacman
