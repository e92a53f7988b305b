#pragma once

#include "experiments/report/page.hpp"
#include "experiments/results/comparison.hpp"
#include "experiments/setup/experiment.hpp"

namespace gparcade {

// A title comes from the config alone, so that a folder's name or place never changes its report.

/// Names the preset that is most like the run, and what differs from it.
PageTitle run_title(const Value& stored_config, const Experiment& experiment);
PageTitle comparison_title(const Comparison& comparison, std::string_view config_text);

}  // namespace gparcade
