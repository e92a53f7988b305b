#include "games/platformer/level_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "games/platformer/text_level.hpp"

namespace gparcade::platformer {
namespace {

/// In the order of Kind.
const std::vector<std::string> enemy_names = {"goomba",       "spiky",         "green-koopa",
                                              "red-koopa",    "winged-goomba", "winged-green-koopa",
                                              "winged-spiky", "piranha"};

bool gives_size(const Line& line) { return lower_case(trimmed(line.text).substr(0, 4)) == "size"; }

/// Reads the lines of a level in their fixed order, and skips empty ones.
class LevelReader {
 public:
  explicit LevelReader(const TextFile& file) : file_(file), lines_(file.lines()) {}

  Level read() {
    read_header();
    read_line("tiles");
    refuse_sky_of_ledges();
    for (int row = 0; row < size_.rows; ++row) read_row(row);
    while (advance()) read_spawn_point();
    return level_;
  }

 private:
  void read_header() {
    // Any lines above the size are a title.
    const auto size = std::ranges::find_if(lines_, gives_size);
    if (size != lines_.end()) next_ = size - lines_.begin();
    read_line("size COLUMNS ROWS");
    size_ = {number(1, "the number of columns", min_columns, max_columns),
             number(2, "the number of rows", min_rows, max_rows)};
    level_ = Level(size_);
    read_line("difficulty D");
    level_.difficulty = number(1, "the difficulty", 0, max_difficulty);
    read_line("start X Y");
    level_.start_x = number(1, "the start's x", 0.0F, size_.width());
    level_.start_y = number(2, "the start's y", 0.0F, size_.height());
    read_line("mode M");
    level_.mode = static_cast<Mode>(number(1, "the mode", 0, static_cast<int>(Mode::fire)));
    read_line("ticks N");
    level_.ticks = number(1, "the limit of ticks", 1, max_ticks);
    read_line("exit COLUMN ROW");
    level_.place_exit(place(1));
  }

  /// In a Mario text level `-` is air. Here it is a ledge, and no level of ours is mostly ledges.
  void refuse_sky_of_ledges() const {
    std::vector<int> ledges(size_.columns);
    for (const Line& line : std::span(lines_).subspan(next_)) {
      const std::string_view row = trimmed(line.text).substr(0, size_.columns);
      if (lower_case(row.substr(0, 5)) == "spawn") break;
      for (std::size_t column = 0; column < row.size(); ++column)
        ledges[column] += row[column] == '-' ? 1 : 0;
    }
    const auto full = std::ranges::count_if(ledges, [&](int count) { return 2 * count > size_.rows; });
    if (full >= std::min(16, size_.columns))
      reject(
          "the rows below are those of a Mario text level, in which - is air, but under our header - is a "
          "ledge; "
          "keep only the rows, or convert them with `preview --format source`");
  }

  void read_row(int row) {
    if (!advance() || words_.front() == "spawn")
      reject(fmt::format("expected {} rows of tiles, but found {}", size_.rows, row));
    for (std::size_t column = 0; column < std::min<std::size_t>(text_.size(), size_.columns); ++column)
      level_.tiles.set({static_cast<int>(column), row}, tile(column));
    if (std::ssize(text_) != size_.columns)
      reject(fmt::format("expected a row of {} tiles, but found {}", size_.columns, text_.size()));
  }

  void read_spawn_point() {
    expect("spawn COLUMN ROW KIND");
    const Cell point = place(0);
    const auto name = std::find(enemy_names.begin(), enemy_names.end(), words_[3]);
    if (name == enemy_names.end()) reject(unknown_name("enemy", words_[3], enemy_names));
    if (level_.spawns.at(point))
      reject(point == level_.exit ? "an enemy cannot spawn on the exit"
                                  : "this cell already has a spawn point");
    level_.spawns.set(point, static_cast<Kind>(name - enemy_names.begin()));
  }

  Tile tile(std::size_t column) const {
    static const std::string any_case = lower_case(tile_characters);
    const std::string_view letter = text_.substr(column, 1);
    const std::size_t index = any_case.find(lower_case(letter));
    if (index == std::string::npos)
      reject(fmt::format("unknown tile {} in column {}; the tiles are {}",
                         letter.front() & 0x80 ? "outside ASCII" : in_quotes(letter), column,
                         tile_characters));
    return static_cast<Tile>(tile_characters[index]);
  }

  Cell place(int first_column) const {
    const int column = number(1, "the column", first_column, size_.columns - 1);
    return {column, number(2, "the row", 0, size_.rows - 1)};
  }

  template <class Number>
  Number number(int word, std::string_view what, Number low, Number high) const {
    const auto value = parse_number<Number>(words_[word]);
    // A position may well have three decimals, unless they are zeros and could stand for thousands.
    const bool has_decimals =
        std::is_floating_point_v<Number> && value && (*value != std::floor(*value) || 1000 * *value > high);
    if (const auto cause = ambiguity_in(words_[word]); cause && !has_decimals)
      reject(fmt::format("{}: {}", what, *cause));
    if (!value || !(*value >= low && *value <= high))
      reject(fmt::format("{} must be a {}number from {} to {}, but is {}", what,
                         std::is_integral_v<Number> ? "whole " : "", low, high, in_quotes(words_[word])));
    return *value;
  }

  void read_line(std::string_view form) {
    if (!advance()) reject(fmt::format("the file ends before the line `{}`", form));
    expect(form);
  }

  void expect(std::string_view form) const {
    const std::vector<std::string> parts = words_of(form);
    if (words_.size() != parts.size() || words_.front() != parts.front())
      reject(fmt::format("expected `{}`, but found {}", form, in_quotes(text_)));
  }

  bool advance() {
    while (next_ < lines_.size()) {
      text_ = trimmed(lines_[next_++].text);
      words_ = words_of(text_);
      if (!words_.empty()) return true;
    }
    return false;
  }

  /// In lower case. No line that has words is long, so little more is read.
  static std::vector<std::string> words_of(std::string_view text) {
    const std::string start = lower_case(text.substr(0, max_columns));
    const std::vector<std::string_view> words = split(start, " \t,;");
    return {words.begin(), words.end()};
  }

  [[noreturn]] void reject(std::string_view cause) const {
    file_.reject(std::max(1, static_cast<int>(next_)), cause);
  }

  const TextFile& file_;
  std::vector<Line> lines_;
  std::size_t next_ = 0;  ///< Also the number of the current line.
  std::string_view text_;
  std::vector<std::string> words_;
  Size size_;
  Level level_;
};

}  // namespace

Level read_level(const TextFile& file) {
  const bool has_header = std::ranges::any_of(file.lines(), [](const Line& line) {
    return gives_size(line) || lower_case(trimmed(line.text)) == "tiles";
  });
  return !has_header && is_text_level(file) ? read_text_level(file) : LevelReader(file).read();
}

std::string write_level(const Level& level) {
  const Size size = level.size();
  std::string text =
      fmt::format("size {} {}\ndifficulty {}\nstart {} {}\nmode {}\nticks {}\nexit {} {}\ntiles\n",
                  size.columns, size.rows, level.difficulty, level.start_x, level.start_y,
                  static_cast<int>(level.mode), level.ticks, level.exit.column, level.exit.row);
  for (int row = 0; row < size.rows; ++row) {
    for (int column = 0; column < size.columns; ++column)
      text += static_cast<char>(level.tiles.at({column, row}));
    text += '\n';
  }
  size.for_each_cell([&](Cell place) {
    if (const auto kind = level.spawns.at(place); kind && is_enemy(*kind))
      text += fmt::format("spawn {} {} {}\n", place.column, place.row, enemy_names[static_cast<int>(*kind)]);
  });
  return text;
}

}  // namespace gparcade::platformer
