#include "experiments/run/memory.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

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
  const int cases = plan.needs_cases() ? plan.evaluation.episodes + plan.evaluation.racing_episodes : 0;
  double total = 0, largest = 0;
  for (int island = 0; island < plan.migration.count; island += processes) {
    const Recipe& recipe = plan.recipe_of(island);
    const std::size_t each = sizeof(Individual) +
                             sizeof(Node) * std::min(recipe.layout.limits.max_nodes, usual_nodes) +
                             sizeof(float) * cases;
    total += static_cast<double>(each) * recipe.size;
    largest = std::max(largest, static_cast<double>(each) * recipe.size);
  }
  // An island holds two generations while it breeds.
  const double needed = total + std::min(total, largest * thread_count());
  if (needed > usable_bytes())
    experiment.settings.reject("population.size",
                               fmt::format("the islands need about {:.1f} GiB, and there are {:.1f} GiB",
                                           needed / 0x1p30, usable_bytes() / 0x1p30));
}

}  // namespace gparcade
