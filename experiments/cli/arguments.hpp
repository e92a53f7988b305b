#pragma once

#include <span>

#include "experiments/cli/command.hpp"

namespace gparcade {

/// A command's own options, and then those that all commands take.
std::vector<Option> options_of(const Command& command);

/// Reads the words after the command's name into the invocation.
void read_arguments(const Command& command, const std::vector<std::string>& words, Invocation& invocation);

std::string help_text(const Command& command);
std::string help_text(std::span<const Command> commands);

}  // namespace gparcade
