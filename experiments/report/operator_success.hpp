#pragma once

#include <filesystem>

#include "experiments/report/page.hpp"

namespace gparcade {

/// A chart and a table of operators.csv, if the run has bred any child.
void add_operator_success(Page& page, const std::filesystem::path& run_folder, double generations);

}  // namespace gparcade
