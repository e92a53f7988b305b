#include "experiments/run/memory.hpp"

#include <fmt/core.h>
#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <map>

#include "experiments/run/control_group.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {
namespace {

double usable_bytes() {
  double bytes = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA})
    if (rlimit limit{}; getrlimit(resource, &limit) == 0)
      bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
  static const double of_group = control_group_bytes();
  return std::min(bytes, of_group);
}

void reject_unless_it_fits(double bytes, std::string_view what, const Settings& settings,
                           std::string_view key) {
  if (bytes > usable_bytes())
    settings.reject(key, fmt::format("{} need about {:.1f} GiB, and there are {:.1f} GiB", what,
                                     bytes / 0x1p30, usable_bytes() / 0x1p30));
}

/// Programs grow to about 100 nodes, unless they start larger.
double usual_nodes(const BreedingSettings& breeding) {
  constexpr int grown = 100, samples = 16;
  if (breeding.architecture.limits.max_nodes <= grown) return breeding.architecture.limits.max_nodes;
  Random random(0, Purpose::episodes);
  double nodes = 0;
  for (int i = 0; i < samples; ++i) {
    Program program;
    breeding.architecture.create(breeding.creation, random, program);
    nodes += static_cast<double>(program.size());
  }
  return std::max<double>(grown, nodes / samples);
}

double heap_bytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

double bytes_of_a_start(const Arena& arena) {
  arena.begin(0);  // The first may also fill what all episodes share.
  const double before = heap_bytes();
  const std::unique_ptr<Session> session = arena.begin(1);
  return heap_bytes() - before;
}

double bytes_of_islands(const Plan& plan, int processes, int threads) {
  const int cases =
      plan.criteria.keeps_cases() ? plan.evaluation.episodes + plan.evaluation.racing_episodes : 0;
  std::map<const BreedingSettings*, int> islands;
  for (int island = 0; island < plan.migration.count; island += processes)
    ++islands[&plan.breeding_of(island)];
  double total = 0, largest = 0;
  for (const auto& [breeding, count] : islands) {
    const double each = static_cast<double>(sizeof(Individual) + sizeof(float) * cases) +
                        sizeof(Node) * usual_nodes(*breeding);
    total += each * breeding->size * count;
    largest = std::max(largest, each * breeding->size);
  }
  // An island holds two generations while it breeds.
  return total + std::min(total, largest * threads);
}

}  // namespace

void reject_if_too_large(const Experiment& experiment, int processes) {
  reject_unless_it_fits(bytes_of_islands(experiment.plan, processes, thread_count()), "the islands",
                        experiment.settings, "population.size");
}

int check_memory(const Experiment& experiment, int processes) {
  reject_if_too_large(experiment, processes);

  constexpr int few = 128;
  const Evaluation& evaluation = experiment.plan.evaluation;
  const int kept = evaluation.episodes + evaluation.racing_episodes + evaluation.validation_episodes;
  const auto bytes_of_starts = [&](const Arena& arena, int episodes) {
    return arena.has_chance && kept > few ? episodes * bytes_of_a_start(arena) : 0;
  };
  const double levels =
      bytes_of_starts(*experiment.arena, kept - evaluation.validation_episodes) +
      bytes_of_starts(evaluation.validation_arena(*experiment.arena), evaluation.validation_episodes);
  const bool mostly_validation = 2 * evaluation.validation_episodes >= kept;
  reject_unless_it_fits(levels, fmt::format("the levels of {} episodes", kept), experiment.settings,
                        mostly_validation ? "evaluation.validation_episodes" : "evaluation.episodes");

  const double each = bytes_of_islands(experiment.plan, processes, 1) + levels;
  return static_cast<int>(std::clamp(usable_bytes() / each, 1.0, 1e6));
}

}  // namespace gparcade
