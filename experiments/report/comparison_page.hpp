#pragma once

#include "experiments/report/page.hpp"
#include "experiments/setup/catalog.hpp"

namespace gparcade {

/// Shows the runs that have finished so far.
Page comparison_page(const std::filesystem::path& folder, const Catalog& catalog);

}  // namespace gparcade
