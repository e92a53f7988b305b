#pragma once

#include <string>
#include <vector>

#include "experiments/setup/experiment.hpp"

namespace gparcade {

/// The primitives that any island of an experiment builds programs from, in the language's order.
std::vector<std::string> primitives_in_use(const Experiment& experiment);

/// The experiment's config, in which no island has this primitive and all else is as it was.
Value without_primitive(Value config, const Experiment& experiment, const std::string& name);

}  // namespace gparcade
