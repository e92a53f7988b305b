// Times runs, evaluations and a comparison through the library, on one thread. scripts/bench has the same
// work for the command line.
#include <fmt/format.h>

#include "experiments/io/stopwatch.hpp"
#include "gp/support/parallel.hpp"
#include "gparcade.hpp"

using namespace gparcade;

namespace {

Value config_of(const std::string& preset, const std::vector<std::string>& changes) {
  Value config = load_config(preset);
  for (const std::string& change : changes) assign(config, change);
  return config;
}

void time_run(const std::string& label, const std::string& preset, int episodes,
              std::vector<std::string> changes = {}) {
  changes.insert(changes.begin(),
                 {"stop={seconds: 1, generations: null, target: null}", "evaluation.test_episodes=1"});
  const Value config = config_of(preset, changes);
  const RunSummary summary = run(Experiment(config));
  const ScoreSummary score =
      evaluate(Player{preset, GameSetup(config), summary.history.champion.program}, episodes);
  fmt::print("{:<36} run {:8.2f} M ticks/s   evaluate {:8.2f} M ticks/s\n", label,
             summary.ticks_per_second / 1e6,
             static_cast<double>(score.ticks_simulated) / score.seconds / 1e6);
}

void time_koza() {
  constexpr int runs = 20;
  const Stopwatch clock;
  for (int seed = 1; seed <= runs; ++seed)
    run(Experiment(config_of("ant/koza", {fmt::format("seed={}", seed)})));
  fmt::print("{:<36} {:12.1f} ms\n", "a run of ant/koza", 1000 * clock.seconds() / runs);
}

void time_comparison(const char* folder) {
  const Stopwatch clock;
  compare(Design(config_of("ant", {"compare.runs=1000", "stop.generations=3"})), {folder});
  fmt::print("{:<36} {:12.3f} s\n", "compare, 1,000 small runs", clock.seconds());
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    fmt::print(stderr, "Usage: bench_library NEW_FOLDER\n");
    return 2;
  }
  with_threads(1, [&] {
    for (const std::string& game : Catalog::built_in().names()) time_run(game, game, 300);
    time_run("snake, 1,000 islands of 10", "snake", 20'000,
             {"stop.seconds=2", "islands.count=1000", "population.size=10"});
    time_run("snake, 200 x 110", "snake", 100,
             {"stop.seconds=2", "game={width: 200, height: 110, patience: 30000}", "population.size=100",
              "evaluation.validation_episodes=2"});
    time_koza();
    time_comparison(argv[1]);
  });
}
