#pragma once

#include "experiments/report/page.hpp"
#include "experiments/report/run_files.hpp"
#include "experiments/setup/experiment.hpp"

namespace gparcade {

/// The champion's test scores, its program and a replay. The run must have saved a champion.
void add_champion(Page& page, const RunFiles& files, const Experiment& experiment);

}  // namespace gparcade
