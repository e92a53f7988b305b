#include "experiments/run/control_group.hpp"

#include <algorithm>
#include <fstream>
#include <limits>

namespace gparcade {

namespace {

struct Hierarchy {
  std::string_view marker;  ///< In /proc/self/cgroup, before the group's path.
  const char* mount;
  const char* limit;
};

/// Linux has two versions of control groups in use.
constexpr Hierarchy hierarchies[] = {{"0::/", "sys/fs/cgroup", "memory.max"},
                                     {":memory:/", "sys/fs/cgroup/memory", "memory.limit_in_bytes"}};

}  // namespace

double control_group_bytes(const std::filesystem::path& root) {
  double least = std::numeric_limits<double>::infinity();
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    for (const auto& [marker, mount, limit] : hierarchies) {
      const std::size_t found = line.find(marker);
      if (found == std::string::npos) continue;
      for (std::filesystem::path group = line.substr(found + marker.size());; group = group.parent_path()) {
        if (double bytes = 0; std::ifstream(root / mount / group / limit) >> bytes)
          least = std::min(least, bytes);
        if (!group.has_relative_path()) break;
      }
    }
  }
  return least;
}

}  // namespace gparcade
