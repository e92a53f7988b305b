#pragma once

#include <string>
#include <vector>

#include "experiments/config/config.hpp"

namespace gparcade::test {

/// A config with each `KEY=VALUE` set, as `--set` does.
inline Value assigned(const std::vector<std::string>& assignments, Value config = {}) {
  for (const std::string& assignment : assignments) assign(config, assignment);
  return config;
}

}  // namespace gparcade::test
