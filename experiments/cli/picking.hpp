#pragma once

#include "experiments/cli/command.hpp"

// What the commands that take players share.

namespace gparcade {

/// A command's own options, and those that pick another of a run's programs than its champion.
std::vector<Option> picking_options(std::vector<Option> own);

/// The operands as `load_player` takes them, with what those options pick from each run folder.
std::vector<std::string> player_sources(const Invocation& invocation);

}  // namespace gparcade
