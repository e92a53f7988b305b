#include "games/gems/level.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gparcade::gems {
namespace {

constexpr std::size_t max_line_bytes = 1 << 16;

struct Row {
  int line = 0;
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
    Row row{line.number, fields_of(line.text)};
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
  // Where rows differ in length, data frames write 19 as 19.0.
  const double number = parse_number<double>(text).value_or(-1);
  if (!(number >= low && number <= high) || number != static_cast<int>(number))
    file.reject(row.line, fmt::format("field {}: {} must be a whole number from {} to {}, not {}", field + 1,
                                      what, low, high, text.empty() ? "empty" : in_quotes(text)));
  return static_cast<int>(number);
}

Level read_header(const TextFile& file, const Row& row) {
  if (row.fields.size() != 4)
    file.reject(row.line,
                fmt::format("expected 4 fields (width, height, tick limit, gems required), found {}",
                            row.fields.size()));
  return {{read_field(file, row, 0, "the width", 1, max_side),
           read_field(file, row, 1, "the height", 1, max_side)},
          read_field(file, row, 2, "the tick limit", 1, max_ticks),
          read_field(file, row, 3, "the number of gems required", 0, max_ticks)};
}

/// `agent_line` is 0 until the agent has been met.
void read_cells(const TextFile& file, const Row& row, Level& level, int& agent_line) {
  if (std::ssize(row.fields) != level.extent.width)
    file.reject(row.line, fmt::format("the width is {}, but this row has {} fields", level.extent.width,
                                      row.fields.size()));
  for (int x = 0; x < level.extent.width; ++x) {
    level.cells.push_back(static_cast<Cell>(read_field(file, row, x, "a cell ID", 0, cell_ids - 1)));
    if (level.cells.back() != Cell::agent) continue;
    if (agent_line != 0)
      file.reject(row.line,
                  fmt::format("field {}: a second agent (ID 0); the first is on line {}", x + 1, agent_line));
    agent_line = row.line;
  }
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
  Level level = read_header(file, *header);

  const int height = level.extent.height;
  int agent_line = 0;
  int last_line = header->line;
  for (int y = 0; y < height; ++y) {
    const std::optional<Row> row = y == 0 ? rows.next_after_titles() : rows.next();
    if (!row)
      file.reject(last_line, fmt::format("the height is {}, but the file ends after {} rows", height, y));
    read_cells(file, *row, level, agent_line);
    last_line = row->line;
  }
  if (const std::optional<Row> extra = rows.next())
    file.reject(extra->line, fmt::format("the height is {}, but this is row {}", height, height + 1));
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
