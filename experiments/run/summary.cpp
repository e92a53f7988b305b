#include "experiments/run/summary.hpp"

#include "experiments/io/json.hpp"
#include "experiments/io/version.hpp"

namespace gparcade {

std::string_view name_of(Ending ending) {
  constexpr std::array names = {"none",      "generations", "seconds",     "target", "callback",
                                "interrupt", "ticks",       "individuals", "stalled"};
  return names[static_cast<int>(ending)];
}

std::string summary_json(const RunSummary& summary) {
  const Champion& champion = summary.history.champion;
  return json_text({{"version", version()},
                    {"game", summary.arena->name},
                    {"seed", summary.seed},
                    {"stopped_by", name_of(summary.ending)},
                    {"generations", summary.history.generations},
                    {"individuals", summary.history.individuals},
                    {"ticks_simulated", summary.history.ticks_simulated},
                    {"seconds", summary.seconds},
                    {"champion",
                     {{"nodes", champion.program.size()},
                      {"depth", depth_of(champion.program)},
                      {"generation", champion.generation},
                      {"island", champion.island},
                      {"validation_fitness", champion.merit.fitness},
                      {"validation_score", champion.merit.score}}},
                    {"unfinished_stage", json_or_null(summary.unfinished_stage)},
                    {"test_is_unseen", summary.test_is_unseen},
                    {"test", summary.test}});
}

}  // namespace gparcade
