#pragma once

#include <filesystem>
#include <optional>

#include "gp/support/text.hpp"

// A file with a whole level on each line, as stonesngems_cpp writes, is a list of levels.

namespace gparcade {

/// Whether the line is a grid's rows and columns, two more numbers, and then all its cells.
bool is_whole_level(std::string_view line);

/// 1 for any other file. Throws InputError if it cannot be read.
std::size_t count_levels(const std::filesystem::path& file);

/// The level that `FILE:N` names, counted from 1, or nothing if the path has another form or there is no
/// FILE.
std::optional<TextFile> numbered_level(const std::filesystem::path& path);

}  // namespace gparcade
