#include "experiments/run/memory.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cmath>

#include "gp/support/parallel.hpp"

namespace gparcade {
namespace {

double usable_bytes() {
  double bytes = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA})
    if (rlimit limit{}; getrlimit(resource, &limit) == 0)
      bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
  return bytes;
}

}  // namespace

void reject_if_too_large(const Experiment& experiment, int processes) {
  constexpr int usual_nodes = 100;
  const Plan& plan = experiment.plan;
  const int episodes = plan.evaluation.episodes + plan.evaluation.racing_episodes;
  const std::size_t each = sizeof(Individual) +
                           sizeof(Node) * std::min(plan.recipe.limits.max_nodes, usual_nodes) +
                           sizeof(float) * (plan.recipe.selection.needs_cases() ? episodes : 0);
  const double islands = std::ceil(static_cast<double>(plan.migration.count) / processes);
  // An island holds two generations while it breeds.
  const double needed =
      static_cast<double>(each) * plan.recipe.size * (islands + std::min<double>(islands, thread_count()));
  if (needed > usable_bytes())
    experiment.settings.reject(
        "population.size",
        fmt::format("{} islands of {} programs need about {:.1f} GiB, and there are {:.1f} GiB", islands,
                    plan.recipe.size, needed / 0x1p30, usable_bytes() / 0x1p30));
}

}  // namespace gparcade
