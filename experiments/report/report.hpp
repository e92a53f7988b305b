#pragma once

#include <filesystem>

#include "experiments/results/run_folder.hpp"
#include "experiments/setup/experiment.hpp"

namespace gparcade {

class Page;

Page report_page(const std::filesystem::path& folder, const Catalog& catalog);

/// Writes report.html into the folder of a run or a comparison, finished or not. It holds no clock time and
/// no path, so the same results give the same bytes.
void write_report(const std::filesystem::path& folder, const Catalog& catalog = Catalog::built_in());

/// The same for a run whose config has already been read.
void write_run_report(const std::filesystem::path& folder, const Experiment& experiment);

}  // namespace gparcade
