#include "games/runner/preview.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/runner/language/checker.hpp"
#include "games/runner/timeline.hpp"

namespace gparcade::runner {
namespace {

constexpr std::size_t most_columns_drawn = 1'000'000;
constexpr int ruler_step = 5;
constexpr Cell start_cell{1, 5};

/// A stage as both forms of the preview show it.
struct Sheet {
  std::string heading;
  std::array<std::string, rows> cells;
  std::array<std::string, rows> notes;
};

Sheet sheet_of(const Course& course, const Stage& stage) {
  Sheet sheet{fmt::format("{}, speed {}", stage.name(), stage.speed)};
  if (stage.is_substage) sheet.heading += fmt::format(", score {} {}", stage.score.sign, stage.score.operand);
  const auto note = [&](int row, const std::string& text) {
    sheet.notes[row].append(sheet.notes[row].empty() ? "" : "; ").append(text);
  };

  // Each mark covers those before it.
  sheet.cells.fill(std::string(course.width, '.'));
  if (&stage == &course.levels.front()) sheet.cells[start_cell.y][start_cell.x] = '>';
  for (const int index : stage.fireballs) {
    const Fireball& fireball = course.fireballs[index];
    if (fireball.repeats())
      note(fireball.y, fmt::format("fireball {} every {} unit{}, speed {}", fireball.id, fireball.every,
                                   fireball.every == 1 ? "" : "s", fireball.speed));
    else
      sheet.cells[fireball.y][Flight(fireball, stage, 0).start / unit] = '*';
  }
  const std::vector<Strips> walls = wall_columns(course, stage);
  for (int row = 0; row < rows; ++row)
    for (int x = 0; x < course.width; ++x)
      if ((walls[x] & row_strips(row)) != 0) sheet.cells[row][x] = '#';
  for (const auto& [cell, substage] : stage.portals) {
    sheet.cells[cell.y][cell.x] = 'O';
    note(cell.y, fmt::format("portal at x={} to {}", cell.x, course.substages[substage].name()));
  }
  return sheet;
}

// The SVG is drawn in pixels of its own, `side` to a cell. Titles and IDs are words, so nothing needs
// escaping.
constexpr int side = 24;
constexpr int margin = 32;
constexpr int sheet_height = (rows + 3) * side;
constexpr int letter_width = 8;
constexpr std::string_view svg_head = R"(<style>
text { font: 13px monospace; fill: #333 }
.heading { font-weight: bold; font-size: 15px }
.ruler { fill: #777; text-anchor: middle }
</style>
<defs>
<pattern id="grid" width="24" height="24" patternUnits="userSpaceOnUse"><path d="M0 0H24V24H0Z" fill="#f1f6fb" stroke="#d3dfeb"/></pattern>
<pattern id="goal" width="12" height="12" patternUnits="userSpaceOnUse"><path d="M0 0H6V12H12V6H0Z" fill="#222"/></pattern>
<ellipse id="portal" cx="12" cy="12" rx="6" ry="10" fill="#ead9ff" stroke="#7b3fd4" stroke-width="3"/>
<path id="fireball" d="M8 6L23 12L8 18A6 6 0 0 1 8 6Z" fill="#e8590c"/>
<path id="start" d="M4 5L21 12L4 19L8 12Z" fill="#1b8a4b"/>
</defs>
<rect width="100%" height="100%" fill="#fff"/>
)";

std::string svg_label(std::string_view style, int x, int y, std::string_view text) {
  return fmt::format("<text class=\"{}\" x=\"{}\" y=\"{}\">{}</text>\n", style, x, y, text);
}

std::string svg_box(std::string_view fill, int x, int y, int width, int height) {
  return fmt::format("<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" fill=\"{}\"/>\n", x, y, width,
                     height, fill);
}

std::string svg_row(std::string_view cells, int top) {
  std::string svg;
  for (int x = 0, end = 0; x < std::ssize(cells); x = end) {
    const char mark = cells[x];
    end = mark == '#' ? static_cast<int>(std::min(cells.find_first_not_of('#', x), cells.size())) : x + 1;
    if (mark == '#')
      svg += svg_box("#4a5568", x * side, top, (end - x) * side, side);
    else if (mark != '.')
      svg += fmt::format("<use href=\"#{}\" x=\"{}\" y=\"{}\"/>\n",
                         mark == 'O'   ? "portal"
                         : mark == '*' ? "fireball"
                                       : "start",
                         x * side, top);
  }
  return svg;
}

std::string svg_of(const Sheet& sheet, int width) {
  constexpr int baseline = side * 2 / 3;
  std::string svg = svg_label("heading", 0, -side - 4, sheet.heading);
  svg += svg_box("url(#grid)", 0, 0, width * side, rows * side);
  svg += svg_box("url(#goal)", width * side, 0, side / 2, rows * side);
  for (int x = 0; x < width; x += ruler_step)
    svg += svg_label("ruler", x * side + side / 2, -6, std::to_string(x));
  for (int row = 0; row < rows; ++row) {
    svg += svg_label("ruler", -side / 2, row * side + baseline, std::to_string(row));
    svg += svg_row(sheet.cells[row], row * side);
    if (!sheet.notes[row].empty())
      svg += svg_label("note", (width + 1) * side, row * side + baseline, sheet.notes[row]);
  }
  return svg;
}

bool answers_to(const Stage& stage, std::string_view name) {
  const std::string_view kind = stage.is_substage ? "substage" : "level";
  if (!name.empty() && plain(name) == stage.id) return true;
  if (lower_case(name.substr(0, kind.size())) != kind) return false;
  const std::size_t id = name.find_first_not_of(" :-=", kind.size());
  return id != std::string_view::npos && plain(name.substr(id)) == stage.id;
}

}  // namespace

std::vector<const Stage*> stages_named(const Course& course, std::string_view name) {
  std::vector<const Stage*> stages;
  std::vector<std::string> names;
  for (const auto* kind : {&course.levels, &course.substages})
    for (const Stage& stage : *kind) {
      if (answers_to(stage, trimmed(name))) return {&stage};
      stages.push_back(&stage);
      names.push_back(stage.name());
    }
  if (!name.empty()) throw InputError(unknown_name("stage", name, names));
  if (stages.size() * course.width > most_columns_drawn)
    throw InputError(
        fmt::format("the {} stages are together wider than the limit of {} columns; choose one stage",
                    stages.size(), most_columns_drawn));
  return stages;
}

std::string text_preview(const Course& course, std::span<const Stage* const> stages) {
  std::string ruler;
  for (int x = 0; x < course.width; x += ruler_step) ruler += fmt::format("{:<{}}", x, ruler_step);
  std::string text;
  for (const Stage* stage : stages) {
    const auto [heading, cells, notes] = sheet_of(course, *stage);
    text += fmt::format("{}{}\n  {}\n", text.empty() ? "" : "\n", heading, trimmed(ruler));
    for (int row = 0; row < rows; ++row)
      text += fmt::format("{} {}|{}{}\n", row, cells[row], notes[row].empty() ? "" : " ", notes[row]);
  }
  return text;
}

std::string svg_preview(const Course& course, std::span<const Stage* const> stages) {
  std::string body;
  std::size_t longest_text = 0;
  int height = 0;
  for (const Stage* stage : stages) {
    const Sheet sheet = sheet_of(course, *stage);
    body += fmt::format("<g transform=\"translate({} {})\">\n{}</g>\n", margin, height + 2 * side,
                        svg_of(sheet, course.width));
    height += sheet_height;
    longest_text = std::max(longest_text, sheet.heading.size());
    for (const std::string& note : sheet.notes) longest_text = std::max(longest_text, note.size());
  }
  const std::size_t width = 2 * margin + course.width * side + longest_text * letter_width;
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">
<title>{2}</title>
{3}{4}</svg>
)",
      width, height, course.title, svg_head, body);
}

}  // namespace gparcade::runner
