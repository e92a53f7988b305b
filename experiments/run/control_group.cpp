#include "experiments/run/control_group.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <limits>

#include "gp/support/text.hpp"

namespace gparcade {
namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();

/// Linux has two versions of control groups in use. In the first, each controller has a hierarchy of its own.
template <class Limit>
double least_limit(const std::filesystem::path& root, std::string_view controller, Limit limit_in) {
  double least = unlimited;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const std::size_t first = line.find(':'), second = line.find(":/", first + 1);
    if (second == std::string::npos) continue;
    const std::string controllers = line.substr(first + 1, second - first - 1);
    if (!controllers.empty() && std::ranges::count(split(controllers, ","), controller) == 0) continue;
    for (std::filesystem::path group = line.substr(second + 2);; group = group.parent_path()) {
      least = std::min(least, limit_in(root / "sys/fs/cgroup" / controllers / group));
      if (!group.has_relative_path()) break;
    }
  }
  return least;
}

}  // namespace

double control_group_bytes(const std::filesystem::path& root) {
  return least_limit(root, "memory", [](const std::filesystem::path& group) {
    double bytes = 0;
    return std::ifstream(group / "memory.max") >> bytes ||
                   std::ifstream(group / "memory.limit_in_bytes") >> bytes
               ? bytes
               : unlimited;
  });
}

double control_group_cores(const std::filesystem::path& root) {
  return least_limit(root, "cpu", [](const std::filesystem::path& group) {
    double quota = 0, period = 0;
    const bool is_read = std::ifstream(group / "cpu.max") >> quota >> period ||
                         (std::ifstream(group / "cpu.cfs_quota_us") >> quota &&
                          std::ifstream(group / "cpu.cfs_period_us") >> period);
    return is_read && quota > 0 && period > 0 ? quota / period : unlimited;
  });
}

int allowed_cores(int processes) {
  static const double cores = control_group_cores();
  return static_cast<int>(std::clamp(std::ceil(cores / processes), 1.0, 1e6));
}

}  // namespace gparcade
