#include "games/platformer/text_level.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gp/support/counted.hpp"

namespace gparcade::platformer {
namespace {

struct Meaning {
  std::string_view letters;
  Tile tile = Tile::air;
  std::optional<Kind> enemy;
};

// `|` is the scenery under a ledge, and `x` a player's path. `M` and `F` are the start and the finish.
constexpr std::array<Meaning, 19> meanings{{
    {"-|xMF12"},
    {"X", Tile::ground},
    {"#*Bb", Tile::stone},
    {"%", Tile::ledge},
    {"tT<>[]", Tile::tube},
    {"S", Tile::brick},
    {"CL", Tile::coin_brick},
    {"U", Tile::power_brick},
    {"Q!", Tile::coin_question},
    {"?@", Tile::power_question},
    {"D", Tile::spent},
    {"o", Tile::coin},
    {"Eg", Tile::air, Kind::goomba},
    {"G", Tile::air, Kind::winged_goomba},
    {"k", Tile::air, Kind::green_koopa},
    {"KR", Tile::air, Kind::winged_green_koopa},
    {"r", Tile::air, Kind::red_koopa},
    {"y", Tile::air, Kind::spiky},
    {"Y", Tile::air, Kind::winged_spiky},
}};

/// What our rules lack, and what `meanings` makes of it.
struct Substitution {
  std::string_view letters;
  const char* thing;
  const char* substitute;
};
constexpr std::array<Substitution, 4> substitutions{{{"*Bb", "cannon tile", "stone"},
                                                     {"12", "hidden block", "air"},
                                                     {"L", "extra-life brick", "coin brick"},
                                                     {"R", "winged red koopa", "green"}}};

bool is_one_of(std::string_view letters, char letter) {
  return letters.find(letter) != std::string_view::npos;
}

const Meaning* meaning_of(char letter) {
  const auto* const found = std::ranges::find_if(
      meanings, [&](const Meaning& meaning) { return is_one_of(meaning.letters, letter); });
  return found == meanings.end() ? nullptr : found;
}

/// A title has words, and so letters that no row has.
bool looks_like_row(const Line& line) {
  const std::string_view text = trimmed(line.text);
  const auto known = std::ranges::count_if(text, meaning_of);
  return !text.empty() && !is_one_of(text, ' ') && 10 * known >= 9 * std::ssize(text);
}

std::vector<Line> rows_of(const TextFile& file) {
  std::vector<Line> rows = file.lines();
  rows.erase(rows.begin(), std::ranges::find_if(rows, looks_like_row));
  for (Line& row : rows) row.text = trimmed(row.text);
  std::erase_if(rows, [](const Line& row) { return row.text.empty(); });

  const auto columns = std::ssize(rows.front().text);
  if (columns < min_columns || columns > max_columns)
    file.reject(rows.front().number, fmt::format("a Mario text level has {} to {} columns, but this has {}",
                                                 min_columns, max_columns, columns));
  if (std::ssize(rows) < min_rows || std::ssize(rows) > max_rows)
    file.reject(rows.back().number, fmt::format("a Mario text level has {} to {} rows, but this has {}",
                                                min_rows, max_rows, rows.size()));
  return rows;
}

class TextLevelReader {
 public:
  explicit TextLevelReader(const TextFile& file)
      : file_(file),
        rows_(rows_of(file)),
        size_{static_cast<int>(rows_.front().text.size()), static_cast<int>(rows_.size())},
        level_(size_) {}

  Level read() {
    for (int row = 0; row < size_.rows; ++row) read_row(row);
    const Cell start = find_start(), finish = find_finish();
    if (finish.column <= start.column)
      throw InputError({file_.name, rows_[finish.row].number, finish.column + 1},
                       "the finish must lie to the right of the start");
    level_.start_x = (static_cast<float>(start.column) + 0.5F) * tile_size;
    level_.start_y = static_cast<float>((start.row + 1) * tile_size - 1);
    place_exit(finish);
    level_.mode = Mode::small;
    level_.ticks = std::max(level_.ticks, level_.ticks * size_.columns / Size{}.columns);
    level_.substitutions = substituted();
    return std::move(level_);
  }

 private:
  char letter_at(Cell place) const {
    return size_.contains(place) ? rows_[place.row].text[place.column] : '-';
  }

  void read_row(int row) {
    const auto [line, text] = rows_[row];
    for (int column = 0; column < std::ssize(text); ++column) {
      const Meaning* meaning = meaning_of(text[column]);
      if (meaning == nullptr)
        throw InputError(
            {file_.name, line, column + 1},
            fmt::format("a Mario text level has no letter {}",
                        text[column] & 0x80 ? "outside ASCII" : in_quotes(text.substr(column, 1))));
      const Cell place{column, row};
      level_.tiles.set(place, meaning->tile);
      if (meaning->enemy) level_.spawns.set(place, *meaning->enemy);
      // Any or all of a tube's tiles may be a T. Its piranha belongs to the top left one.
      if (text[column] == 'T' && !is_one_of("tT", letter_at({column - 1, row})) &&
          !is_one_of("tT", letter_at({column, row - 1})))
        level_.spawns.set(place, Kind::piranha);
    }
    if (std::ssize(text) != size_.columns)
      file_.reject(line,
                   fmt::format("the first row has {} tiles, but this has {}", size_.columns, text.size()));
  }

  /// From left to right.
  std::vector<Cell> cells_with(std::string_view letters) const {
    std::vector<Cell> cells;
    size_.for_each_cell([&](Cell place) {
      if (is_one_of(letters, letter_at(place))) cells.push_back(place);
    });
    return cells;
  }

  /// The lowest cell of a column in which one can stand.
  std::optional<Cell> footing_in(int column) const {
    const Rows floor = level_.tiles.floor(column);
    for (int row = size_.rows - 2; row >= 0; --row)
      if ((floor & row_bit(row)) == 0 && (floor & row_bit(row + 1)) != 0) return Cell{column, row};
    return std::nullopt;
  }

  Cell find_start() const {
    if (const std::vector<Cell> marked = cells_with("M"); !marked.empty()) return marked.front();
    // Underground, the first column is a wall, and the top of that is outside.
    constexpr int first_row_inside = 4;
    for (const int highest : {first_row_inside, 0})
      for (int column = 0; column < size_.columns; ++column)
        if (const std::optional<Cell> footing = footing_in(column); footing && footing->row >= highest)
          return *footing;
    file_.reject(rows_.back().number, "the level has no floor to start on");
  }

  Cell find_finish() const {
    if (const std::vector<Cell> marked = cells_with("F"); !marked.empty()) return marked.back();
    int column = size_.columns - 1;
    while (column > 0 && level_.tiles.solid(column) == rows_from(0)) --column;
    return footing_in(column).value_or(Cell{column, size_.rows - 1});
  }

  /// Their finish is a line from top to bottom, and ours ends at the exit, so that goes on the lowest floor.
  void place_exit(Cell finish) {
    const Cell exit{finish.column, std::max(finish.row, footing_in(finish.column).value_or(finish).row)};
    if (const std::optional<Kind> enemy = level_.spawns.at(exit))
      level_.spawns.set({exit.column, exit.row - 1}, *enemy);
    level_.place_exit(exit);
    if (level_.tiles.at(exit) == Tile::air) level_.tiles.set(exit, Tile::exit);
  }

  std::string substituted() const {
    std::vector<std::string> parts;
    for (const auto& [letters, thing, substitute] : substitutions)
      if (const std::size_t count = cells_with(letters).size(); count > 0)
        parts.push_back(fmt::format("{} as {}", counted(count, thing), substitute));
    for (const auto& [letter, thing] : {std::pair{"M", "further start"}, {"F", "earlier finish line"}})
      if (const std::size_t count = cells_with(letter).size(); count > 1)
        parts.push_back(counted(count - 1, thing) + " as air");
    return parts.empty() ? "" : fmt::format("read {}", fmt::join(parts, ", "));
  }

  const TextFile& file_;
  std::vector<Line> rows_;
  Size size_;
  Level level_;
};

}  // namespace

bool is_text_level(const TextFile& file) {
  return std::ranges::any_of(
      file.lines(), [](const Line& line) { return is_one_of(line.text, '-') && looks_like_row(line); });
}

Level read_text_level(const TextFile& file) { return TextLevelReader(file).read(); }

}  // namespace gparcade::platformer
