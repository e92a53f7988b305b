#pragma once

#include <filesystem>

#include "experiments/report/page.hpp"
#include "gp/evolve/evaluation/criteria.hpp"

namespace gparcade {

/// Charts and a table of front.csv, if the run has one.
void add_front(Page& page, const std::filesystem::path& run_folder, const Criteria& criteria);

}  // namespace gparcade
