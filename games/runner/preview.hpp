#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/runner/course/geometry.hpp"

namespace gparcade::runner {

constexpr int ruler_step = 5;

/// The map of a stage: `#` is a wall, `O` a portal, `*` a fireball and `>` the start.
struct Sheet {
  std::string heading;
  std::array<std::string, rows> cells;
  std::array<std::string, rows> notes;
};

Sheet sheet_of(const Course& course, const CourseStage& stage);

/// The stage that `name` chooses ("level 2", "substage:cave", or an ID alone), or all if it is empty.
/// Throws InputError if there is no such stage, or too much to draw.
std::vector<const CourseStage*> stages_named(const Course& course, std::string_view name);

std::string text_preview(const Course& course, std::span<const CourseStage* const> stages);

}  // namespace gparcade::runner
