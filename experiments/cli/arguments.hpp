#pragma once

#include <span>

#include "experiments/cli/command.hpp"

namespace gparcade {

/// The option that keeps the processes of a launcher from joining.
constexpr auto apart_option = "apart";

/// Reads the words after the command's name into the invocation.
void read_arguments(const Command& command, const std::vector<std::string>& words, Invocation& invocation);

std::string help_text(const Command& command);
std::string help_text(std::span<const Command> commands);

}  // namespace gparcade
