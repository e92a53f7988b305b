#pragma once

#include <filesystem>

namespace gparcade {

/// The memory that a container or a job scheduler allows this process: the least limit of its control group
/// and of those above it. Infinite where there is none.
double control_group_bytes(const std::filesystem::path& root = "/");

}  // namespace gparcade
