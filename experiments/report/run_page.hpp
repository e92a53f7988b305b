#pragma once

#include "experiments/experiment.hpp"
#include "experiments/report/page.hpp"

namespace gparcade {

/// Shows whatever the run has written so far.
Page run_page(const std::filesystem::path& folder, const Experiment& experiment);

}  // namespace gparcade
