#include "experiments/run/summary.hpp"

#include "experiments/io/json.hpp"
#include "experiments/io/version.hpp"

namespace gparcade {

std::string summary_json(const RunSummary& summary) {
  constexpr std::array endings = {"none", "generations", "seconds", "target", "callback", "interrupt"};
  const Champion& champion = summary.history.champion;
  return json_text({{"version", version()},
                    {"game", summary.arena->name},
                    {"seed", summary.seed},
                    {"stopped_by", endings[static_cast<int>(summary.ending)]},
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
                    {"test_is_unseen", summary.arena->has_chance},
                    {"test", summary.test}});
}

}  // namespace gparcade
