#pragma once

#include <string>

#include "games/runner/course/course.hpp"

namespace gparcade::runner {

/// The course as a program, which `read_course` turns into the same course.
std::string write_course(const Course& course);

}  // namespace gparcade::runner
