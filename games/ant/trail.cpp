#include "games/ant/trail.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gparcade::ant {
namespace {

bool is_blank_or_title(const Line& line) {
  const std::string_view text = trimmed(line.text);
  const auto is_letter = [](unsigned char letter) { return std::isalpha(letter) != 0; };
  return text.empty() || (!parse_number<int>(text.substr(0, 1)) && std::ranges::any_of(text, is_letter));
}

grid::Extent read_extent(const TextFile& file, const Line& line) {
  constexpr std::string_view separators = " \t,;xX";
  const std::string_view text = trimmed(line.text);
  const std::size_t gap = std::min(text.find_first_of(separators), text.size());
  const std::size_t second = std::min(text.find_first_not_of(separators, gap), text.size());
  const auto width = parse_number<int>(text.substr(0, gap)), height = parse_number<int>(text.substr(second));
  if (!width || !height)
    file.reject(line.number, fmt::format("a trail starts with its width and height, such as '32 32', not {}",
                                         in_quotes(text)));
  if (std::min(*width, *height) < 1 || std::max(*width, *height) > max_trail_side)
    file.reject(line.number, fmt::format("the width and height must be from 1 to {}", max_trail_side));
  return {*width, *height};
}

void read_row(const TextFile& file, const Line& line, int y, Trail& trail) {
  const std::string_view row = line.text.substr(0, line.text.find_last_not_of(" \t") + 1);
  for (int x = 0; x < std::ssize(row); ++x) {
    if (row[x] == ' ') continue;
    const Place place{file.name, line.number, x + 1};
    if (row[x] != '#' && row[x] != '.')
      throw InputError(place, fmt::format("a row holds '#' for food, and '.' or a space for none, not {}",
                                          in_quotes(row.substr(x))));
    if (!trail.extent.contains({x, y}))
      throw InputError(
          place, fmt::format(
                     "this is outside the {} x {} grid; each line after the size is a row, even an empty one",
                     trail.extent.width, trail.extent.height));
    if (row[x] == '#') trail.food.push_back(trail.extent.cell_at({x, y}));
  }
}

}  // namespace

Trail read_trail(const TextFile& file) {
  const std::vector<Line> lines = file.lines();
  auto line = std::ranges::find_if_not(lines, is_blank_or_title);
  if (line == lines.end()) file.reject(1, "the trail is empty: no line starts with its width and height");
  const Line& first = *line;
  Trail trail{read_extent(file, first)};
  for (int y = 0; ++line != lines.end(); ++y) read_row(file, *line, y, trail);
  if (trail.food.empty()) file.reject(first.number, "the trail has no food ('#')");
  return trail;
}

std::string trail_text(const Trail& trail) {
  std::string cells(trail.extent.cells(), '.');
  for (const int cell : trail.food) cells[cell] = '#';
  if (trail.start != grid::Point{}) cells[trail.extent.cell_at(trail.start)] = 'S';
  std::string text = fmt::format("{} {}\n", trail.extent.width, trail.extent.height);
  for (int y = 0; y < trail.extent.height; ++y)
    text.append(cells, y * trail.extent.width, trail.extent.width).append("\n");
  return text;
}

}  // namespace gparcade::ant
