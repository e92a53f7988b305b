// An experiment that is configured in code, with a callback that watches it and ends it.
#include <gparcade.hpp>
#include <iostream>

using namespace gparcade;

int main() {
  Value config;
  assign(config, "game.name=snake");
  assign(config, "population.size=300");
  assign(config, "islands={count: 4, interval: 5}");
  assign(config, "stop.generations=500");

  RunOptions options;
  options.on_generation = [](const Progress& progress) {
    const History& history = progress.evolution.history;
    if (progress.evolution.migrated())
      std::cout << "migration after generation " << history.generations << ": the champion eats "
                << history.champion.merit.score << '\n';
    return history.champion.merit.score < 40;
  };

  const RunSummary summary = run(Experiment(config), options);
  std::cout << "on unseen episodes it eats " << summary.test.mean << '\n'
            << indented(summary.history.champion.program, summary.arena->language()) << '\n';
}
