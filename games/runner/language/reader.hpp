#pragma once

#include "games/runner/course/course.hpp"
#include "gp/support/text.hpp"

namespace gparcade::runner {

/// Reads and checks a program in the course language. Throws InputError for its first fault.
Course read_course(const TextFile& file);

}  // namespace gparcade::runner
