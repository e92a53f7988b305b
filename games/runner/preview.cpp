#include "games/runner/preview.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/runner/language/checker.hpp"
#include "games/runner/timeline.hpp"

namespace gparcade::runner {
namespace {

constexpr std::size_t most_columns_drawn = 1'000'000;
constexpr Cell start_cell{1, 5};

bool answers_to(const CourseStage& stage, std::string_view name) {
  const std::string_view kind = stage.is_substage ? "substage" : "level";
  if (!name.empty() && plain(name) == stage.id) return true;
  if (lower_case(name.substr(0, kind.size())) != kind) return false;
  const std::size_t id = name.find_first_not_of(" :-=", kind.size());
  return id != std::string_view::npos && plain(name.substr(id)) == stage.id;
}

}  // namespace

Sheet sheet_of(const Course& course, const CourseStage& stage) {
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

std::vector<const CourseStage*> stages_named(const Course& course, std::string_view name) {
  std::vector<const CourseStage*> stages;
  std::vector<std::string> names;
  for (const auto* kind : {&course.levels, &course.substages})
    for (const CourseStage& stage : *kind) {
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

std::string text_preview(const Course& course, std::span<const CourseStage* const> stages) {
  std::string ruler;
  for (int x = 0; x < course.width; x += ruler_step) ruler += fmt::format("{:<{}}", x, ruler_step);
  std::string text;
  for (const CourseStage* stage : stages) {
    const auto [heading, cells, notes] = sheet_of(course, *stage);
    text += fmt::format("{}{}\n  {}\n", text.empty() ? "" : "\n", heading, trimmed(ruler));
    for (int row = 0; row < rows; ++row)
      text += fmt::format("{} {}|{}{}\n", row, cells[row], notes[row].empty() ? "" : " ", notes[row]);
  }
  return text;
}

}  // namespace gparcade::runner
