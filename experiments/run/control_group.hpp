#pragma once

#include <filesystem>

// What a container or a job scheduler allows this process: the least limit of its control group and of those
// above it.

namespace gparcade {

/// Infinite where there is no limit.
double control_group_bytes(const std::filesystem::path& root = "/");
double control_group_cores(const std::filesystem::path& root = "/");

/// How many threads each of so many processes can keep busy within that.
int allowed_cores(int processes = 1);

}  // namespace gparcade
