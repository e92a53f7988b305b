#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace gparcade {

constexpr std::size_t max_number_columns = 11;

/// Some cells of a row. One that is empty, infinite or NaN is nothing.
using NumberRow = std::array<std::optional<double>, max_number_columns>;

/// None where the file is missing or empty.
std::vector<std::string> read_headings(const std::filesystem::path& path);

/// Streams the named columns of a CSV file in a run folder, in their given order. A run may be writing the
/// file, so one that is missing or empty has no rows, and a last line that is cut short is skipped.
void read_number_rows(const std::filesystem::path& path, const std::vector<std::string>& columns,
                      const std::function<void(const NumberRow&)>& take);

}  // namespace gparcade
