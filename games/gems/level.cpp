#include "games/gems/level.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "games/level_files.hpp"

namespace gparcade::gems {
namespace {

constexpr std::size_t max_line_bytes = 1 << 21;  // The largest cave fits on one line.

struct Row {
  int line = 0;
  std::string_view text;
  std::vector<std::string> fields;

  bool is_title() const {
    return std::ranges::none_of(
        fields, [](const std::string& field) { return parse_number<double>(field).has_value(); });
  }
};

/// Hands out the rows of a file that are not empty, one at a time.
class Rows {
 public:
  explicit Rows(const TextFile& file) : file_(file), lines_(file.lines()) {}

  std::optional<Row> next() {
    while (read_ < lines_.size())
      if (Row row = split(lines_[read_++]); !row.fields.empty()) return row;
    return std::nullopt;
  }

  std::optional<Row> next_after_titles() {
    std::optional<Row> row = next();
    while (row && row->is_title()) row = next();
    return row;
  }

 private:
  Row split(const Line& line) const {
    if (line.text.size() > max_line_bytes)
      file_.reject(line.number, fmt::format("the line is longer than the limit of {} bytes", max_line_bytes));
    Row row{line.number, line.text, fields_of(line.text)};
    // A spreadsheet pads every row to the longest.
    while (!row.fields.empty() && row.fields.back().empty()) row.fields.pop_back();
    return row;
  }

  const TextFile& file_;
  std::vector<Line> lines_;
  std::size_t read_ = 0;
};

int read_field(const TextFile& file, const Row& row, int field, std::string_view what, int low, int high) {
  const std::string& text = row.fields[field];
  if (const std::optional<std::string> cause = ambiguity_in(text))
    file.reject(row.line, fmt::format("field {}: {}: {}", field + 1, what, *cause));
  // Where rows differ in length, data frames write 19 as 19.0.
  const double number = parse_number<double>(text).value_or(low - 1);
  if (!(number >= low && number <= high) || number != static_cast<int>(number))
    file.reject(row.line, fmt::format("field {}: {} must be a whole number from {} to {}, not {}", field + 1,
                                      what, low, high, text.empty() ? "empty" : in_quotes(text)));
  return static_cast<int>(number);
}

Level read_header(const TextFile& file, const Row& row) {
  if (row.fields.size() != 4)
    file.reject(
        row.line,
        fmt::format("expected 4 fields (width, height, tick limit, gems required), found {}; a cave on one "
                    "line has 4 (rows, columns, tick limit, gems required) and one for each cell",
                    row.fields.size()));
  return {{read_field(file, row, 0, "the width", 1, max_side),
           read_field(file, row, 1, "the height", 1, max_side)},
          read_field(file, row, 2, "the tick limit", 1, max_ticks),
          read_field(file, row, 3, "the number of gems required", 0, max_ticks)};
}

/// Reads the row's fields from `first` on. `agent_line` is 0 until the agent has been met.
void read_cells(const TextFile& file, const Row& row, int first, Level& level, int& agent_line) {
  for (int field = first; field < std::ssize(row.fields); ++field) {
    level.cells.push_back(static_cast<Cell>(read_field(file, row, field, "a cell ID", 0, cell_ids - 1)));
    if (level.cells.back() != Cell::agent) continue;
    if (agent_line != 0)
      file.reject(row.line, fmt::format("field {}: a second agent (ID 0); the first is on line {}", field + 1,
                                        agent_line));
    agent_line = row.line;
  }
}

/// OpenSpiel's form, and ours: a header, and then a line for each row.
Level read_rows(const TextFile& file, const Row& header, Rows& rows, int& agent_line) {
  Level level = read_header(file, header);
  const auto [width, height] = level.extent;
  int last_line = header.line;
  for (int y = 0; y < height; ++y) {
    const std::optional<Row> row = y == 0 ? rows.next_after_titles() : rows.next();
    if (!row)
      file.reject(last_line, fmt::format("the height is {}, but the file ends after {} rows", height, y));
    if (std::ssize(row->fields) != width)
      file.reject(row->line,
                  fmt::format("the width is {}, but this row has {} fields", width, row->fields.size()));
    read_cells(file, *row, 0, level, agent_line);
    last_line = row->line;
  }
  if (const std::optional<Row> extra = rows.next())
    file.reject(extra->line, fmt::format("the height is {}, but this is row {}", height, height + 1));
  return level;
}

/// The form of stonesngems_cpp, in which the rows come before the columns, and a limit of 0 or -1 is none.
Level read_one_line(const TextFile& file, const Row& row, Rows& rows, int& agent_line) {
  if (const std::optional<Row> second = rows.next())
    file.reject(second->line, fmt::format("the file holds several caves; name one, as in {}:1", file.name));
  const int height = read_field(file, row, 0, "the number of rows", 1, max_side);
  const int width = read_field(file, row, 1, "the number of columns", 1, max_side);
  const int ticks = read_field(file, row, 2, "the tick limit", -1, max_ticks);
  Level level{{width, height},
              ticks > 0 ? ticks : max_ticks,
              read_field(file, row, 3, "the number of gems required", 0, max_ticks)};
  read_cells(file, row, 4, level, agent_line);
  return level;
}

}  // namespace

int Level::count(Kinds kinds) const {
  return static_cast<int>(
      std::count_if(cells.begin(), cells.end(), [&](Cell cell) { return kinds.has(cell); }));
}

Level read_level(const TextFile& file) {
  Rows rows(file);
  const std::optional<Row> header = rows.next_after_titles();
  if (!header)
    file.reject(
        1,
        "no line gives the width, height, tick limit and gems required, with commas, semicolons, tabs "
        "or | between them");
  int agent_line = 0;
  Level level = (is_whole_level(header->text) ? read_one_line : read_rows)(file, *header, rows, agent_line);
  if (agent_line == 0) file.reject(header->line, "the cave has no agent (ID 0)");
  return level;
}

std::string write_level(const Level& level) {
  const auto [width, height] = level.extent;
  std::string text = fmt::format("{},{},{},{}\n", width, height, level.tick_limit, level.gems_required);
  for (int cell = 0; cell < level.extent.cells(); ++cell)
    text += fmt::format("{:02}{}", id_of(level.cells[cell]), (cell + 1) % width == 0 ? '\n' : ',');
  return text;
}

std::string describe(const Level& level) {
  using enum Cell;
  const std::pair<const char*, Kinds> contents[] = {{"gems", kinds::gems},
                                                    {"boulders", Kinds(boulder, falling_boulder)},
                                                    {"fireflies", kinds::fireflies},
                                                    {"butterflies", kinds::butterflies},
                                                    {"oranges", kinds::oranges},
                                                    {"magic walls", kinds::magic_walls},
                                                    {"blobs", Kinds(blob)},
                                                    {"keys", kinds::keys},
                                                    {"nuts", Kinds(nut, falling_nut)},
                                                    {"bombs", kinds::bombs}};
  std::string text =
      fmt::format("{} x {}, {} ticks, {} gems required; exits: {}", level.extent.width, level.extent.height,
                  level.tick_limit, level.gems_required, level.count(kinds::exits));
  for (const auto& [name, members] : contents)
    if (const int count = level.count(members); count > 0) text += fmt::format(", {}: {}", name, count);
  return text;
}

}  // namespace gparcade::gems
