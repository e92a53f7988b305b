#include "games/runner/language/writer.hpp"

#include <fmt/format.h>

namespace gparcade::runner {
namespace {

/// A clause such as "with walls 1, 2" on a line of its own; nothing for an empty list.
template <class Item, class Write>
std::string list_clause(std::string_view opening, const std::vector<Item>& items, Write write) {
  std::string list;
  for (const Item& item : items) list.append(list.empty() ? "" : ", ").append(write(item));
  return items.empty() ? "" : fmt::format("  {} {}\n", opening, list);
}

std::string written(Cell cell) { return fmt::format("({}, {})", cell.x, cell.y); }

std::string written(const CourseStage& stage, const Course& course) {
  std::string text = fmt::format("\ncreate {}\n  with speed {}\n", stage.name(), stage.speed);
  text += list_clause("with walls", stage.walls, [&](int index) { return course.walls[index].id; });
  text +=
      list_clause("with fireballs", stage.fireballs, [&](int index) { return course.fireballs[index].id; });
  for (const auto& [cell, substage] : stage.portals)
    text += fmt::format("  if hit {} go to {}\n", written(cell), course.substages[substage].name());
  if (stage.is_substage) text += fmt::format("  score {} {}\n", stage.score.sign, stage.score.operand);
  return text;
}

std::string written(const Wall& wall) {
  return fmt::format("\ncreate walls {}\n  of height {} and width {}\n{}", wall.id, wall.height, wall.width,
                     list_clause("at", wall.copies, [](Cell cell) { return written(cell); }));
}

std::string written(const Fireball& fireball) {
  const std::string trigger =
      fireball.repeats() ? fmt::format("every {} units", fireball.every) : fmt::format("at x={}", fireball.x);
  return fmt::format("\ncreate fireball {}\n  trigger {}\n  at y={}\n  with speed {}\n", fireball.id, trigger,
                     fireball.y, fireball.speed);
}

}  // namespace

std::string write_course(const Course& course) {
  std::string text =
      fmt::format("create a game\n  called {}\n  of width {}\n  reward {} every {} units traveled\n",
                  course.title, course.width, course.reward, course.reward_distance);
  for (const CourseStage& level : course.levels) text += written(level, course);
  for (const CourseStage& substage : course.substages) text += written(substage, course);
  for (const Wall& wall : course.walls) text += written(wall);
  for (const Fireball& fireball : course.fireballs) text += written(fireball);
  return text;
}

}  // namespace gparcade::runner
