// Times a run of each game's preset, and its champion's evaluation, through the library on one thread.
#include <fmt/core.h>

#include "experiments/config/config.hpp"
#include "experiments/evaluate/evaluate.hpp"
#include "experiments/run/run.hpp"
#include "gp/support/parallel.hpp"

using namespace gparcade;

int main() {
  with_threads(1, [] {
    for (const std::string& game : Catalog::built_in().names()) {
      Value config = load_config(game);
      assign(config, "stop={seconds: 2, generations: null, target: null}");
      assign(config, "evaluation.test_episodes=1");
      const Experiment experiment(config);
      const RunSummary summary = run(experiment);
      const ScoreSummary score = evaluate(Player{game, experiment, summary.history.champion.program}, 300);
      fmt::print("{:<12} run {:8.2f} M ticks/s   evaluate {:8.2f} M ticks/s\n", game,
                 static_cast<double>(summary.history.ticks_simulated) / summary.seconds / 1e6,
                 static_cast<double>(score.ticks_simulated) / score.seconds / 1e6);
    }
  });
}
