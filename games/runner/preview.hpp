#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/runner/course.hpp"

namespace gparcade::runner {

/// The stage that `name` chooses ("level 2", "substage:cave", or an ID alone), or all if it is empty.
/// Throws InputError if there is no such stage, or too much to draw.
std::vector<const Stage*> stages_named(const Course& course, std::string_view name);

std::string text_preview(const Course& course, std::span<const Stage* const> stages);
std::string svg_preview(const Course& course, std::span<const Stage* const> stages);

}  // namespace gparcade::runner
