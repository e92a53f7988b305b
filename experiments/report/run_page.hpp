#pragma once

#include "experiments/report/page.hpp"
#include "experiments/setup/experiment.hpp"

namespace gparcade {

/// Shows whatever the run has written so far.
Page run_page(const std::filesystem::path& folder, const Experiment& experiment);

}  // namespace gparcade
