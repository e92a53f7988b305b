#include "games/ant/trail.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <iterator>
#include <span>

namespace gparcade::ant {
namespace {

bool starts_with_digit(const Line& line) {
  return parse_number<int>(trimmed(line.text).substr(0, 1)).has_value();
}

bool is_blank_or_title(const Line& line) {
  const std::string_view text = trimmed(line.text);
  const auto is_letter = [](unsigned char letter) { return std::isalpha(letter) != 0 && letter != 'S'; };
  return text.empty() || std::ranges::any_of(text, is_letter);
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

/// Collects the cells of a trail, however its rows are laid out.
class Cells {
 public:
  explicit Cells(grid::Extent extent) : trail_{extent} {}

  /// `hint` says why a cell may have come to lie outside the grid.
  void add(char mark, grid::Point at, const Place& place, std::string_view hint) {
    if (!trail_.extent.contains(at))
      throw InputError(place, fmt::format("this is outside the {} x {} grid; {}", trail_.extent.width,
                                          trail_.extent.height, hint));
    if (mark == '#') trail_.food.push_back(trail_.extent.cell_at(at));
    if (mark != 'S') return;
    if (start_line_ != 0)
      throw InputError(place, fmt::format("a second S; the first is on line {}", start_line_));
    start_line_ = place.line;
    trail_.start = at;
  }
  const Trail& trail() const { return trail_; }

 private:
  Trail trail_;
  int start_line_ = 0;
};

bool is_cell(char mark) { return mark == '#' || mark == '.' || mark == 'S'; }

/// The first line gives the size. A space is an empty cell, and an empty line an empty row.
Trail read_sized(const TextFile& file, std::span<const Line> lines) {
  Cells cells(read_extent(file, lines.front()));
  for (int y = 0; const Line& line : lines.subspan(1)) {
    const std::string_view row = line.text.substr(0, line.text.find_last_not_of(" \t") + 1);
    for (int x = 0; x < std::ssize(row); ++x) {
      if (row[x] == ' ') continue;
      const Place place{file.name, line.number, x + 1};
      if (!is_cell(row[x]))
        throw InputError(place, fmt::format("a row holds '#' for food, '.' or a space for none, and 'S' for "
                                            "the start, not {}",
                                            in_quotes(row.substr(x))));
      cells.add(row[x], {x, y}, place, "each line after the size is a row, even an empty one");
    }
    ++y;
  }
  return cells.trail();
}

/// As in DEAP, the first row gives the width, and a character that is no cell takes no room.
Trail read_unsized(const TextFile& file, std::span<const Line> lines) {
  std::vector<Line> rows;
  std::ranges::copy_if(lines, std::back_inserter(rows),
                       [](const Line& line) { return std::ranges::any_of(line.text, is_cell); });
  const auto has_start = [](const Line& row) { return row.text.find('S') != std::string_view::npos; };
  if (std::ranges::none_of(rows, has_start))
    file.reject(lines.front().number,
                "a trail starts with its width and height, such as '32 32', or else marks its start with S");
  const auto width = std::ranges::count_if(rows.front().text, is_cell);
  if (std::max(width, std::ssize(rows)) > max_trail_side)
    file.reject(rows.front().number,
                fmt::format("the width and height must be from 1 to {}", max_trail_side));

  Cells cells({static_cast<int>(width), static_cast<int>(rows.size())});
  for (int y = 0; y < std::ssize(rows); ++y) {
    const std::string_view row = rows[y].text;
    for (int x = 0, column = 0; column < std::ssize(row); ++column) {
      if (row[column] == '#' || row[column] == 'S')
        cells.add(row[column], {x, y}, {file.name, rows[y].number, column + 1},
                  "the first row gives the width");
      x += is_cell(row[column]) ? 1 : 0;
    }
  }
  return cells.trail();
}

}  // namespace

Trail read_trail(const TextFile& file) {
  const std::vector<Line> lines = file.lines();
  const auto size = std::ranges::find_if(lines, starts_with_digit);
  const auto first = size != lines.end() ? size : std::ranges::find_if_not(lines, is_blank_or_title);
  if (first == lines.end()) file.reject(1, "the trail is empty: no line starts with its width and height");
  Trail trail = (first == size ? read_sized : read_unsized)(file, {first, lines.end()});
  if (trail.food.empty()) file.reject(first->number, "the trail has no food ('#')");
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
