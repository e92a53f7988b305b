#include "experiments/run/memory.hpp"

#include <fmt/format.h>
#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <map>

#include "experiments/run/control_group.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {
namespace {

double usable_bytes(const Carrier& processes) {
  static const double of_node =
      std::min(control_group_bytes(),
               static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE)));
  double bytes = of_node / processes.ranks_on_this_node();
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA})
    if (rlimit limit{}; getrlimit(resource, &limit) == 0)
      bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
  return bytes;
}

void reject_unless_it_fits(double bytes, const Carrier& processes, std::string_view what,
                           const Settings& settings, std::string_view key) {
  const int sharers = processes.ranks_on_this_node();
  if (bytes > usable_bytes(processes))
    settings.reject(
        key, fmt::format("{} need about {:.1f} GiB, and there are {:.1f} GiB{}", what, bytes / 0x1p30,
                         usable_bytes(processes) / 0x1p30,
                         sharers > 1 ? fmt::format(" for each of this node's {} ranks", sharers) : ""));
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
#if __GLIBC_PREREQ(2, 33)
  const auto heap = mallinfo2();
#else
  const auto heap = mallinfo();
#endif
  return static_cast<double>(heap.uordblks) + static_cast<double>(heap.hblkhd);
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
    total += each * breeding->largest_size() * count;
    largest = std::max(largest, each * breeding->largest_size());
  }
  // An island holds two generations while it breeds.
  return total + std::min(total, largest * threads);
}

}  // namespace

void reject_if_too_large(const Experiment& experiment, const Carrier& processes) {
  reject_unless_it_fits(bytes_of_islands(experiment.plan, processes.ranks(), thread_count()), processes,
                        "the islands", experiment.settings, "population.size");
}

int check_memory(const Experiment& experiment, const Carrier& processes) {
  reject_if_too_large(experiment, processes);

  constexpr int few = 512;
  const Evaluation& evaluation = experiment.plan.evaluation;
  const int kept = evaluation.most_training_episodes() + evaluation.validation_episodes;
  const auto bytes_of_starts = [&](const Arena& arena, int episodes) {
    return arena.has_chance && !arena.dear_ticks && kept > few ? episodes * bytes_of_a_start(arena) : 0;
  };
  const double levels =
      bytes_of_starts(*experiment.arena, kept - evaluation.validation_episodes) +
      bytes_of_starts(evaluation.validation_arena(*experiment.arena), evaluation.validation_episodes);
  const bool mostly_validation = 2 * evaluation.validation_episodes >= kept;
  reject_unless_it_fits(levels, processes, fmt::format("the levels of {} episodes", kept),
                        experiment.settings,
                        mostly_validation ? "evaluation.validation_episodes" : "evaluation.episodes");

  const double each = bytes_of_islands(experiment.plan, processes.ranks(), 1) + levels;
  return static_cast<int>(std::clamp(usable_bytes(processes) / each, 1.0, 1e6));
}

}  // namespace gparcade
